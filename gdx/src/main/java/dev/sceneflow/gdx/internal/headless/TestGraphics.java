package dev.sceneflow.gdx.internal.headless;

import com.badlogic.gdx.backends.headless.mock.graphics.MockGraphics;
import com.badlogic.gdx.graphics.GL20;

/** A window of the size that the test chose, on the test's clock. */
final class TestGraphics extends MockGraphics {
  private final GL20 gl = NullGl.create();

  int width = 1280;
  int height = 720;
  float seconds;

  @Override
  public GL20 getGL20() {
    return gl;
  }

  @Override
  public int getWidth() {
    return width;
  }

  @Override
  public int getHeight() {
    return height;
  }

  @Override
  public int getBackBufferWidth() {
    return width;
  }

  @Override
  public int getBackBufferHeight() {
    return height;
  }

  @Override
  public float getDeltaTime() {
    return seconds;
  }

  @Override
  public BufferFormat getBufferFormat() {
    return new BufferFormat(8, 8, 8, 8, 16, 0, 0, false);
  }

  @Override
  public DisplayMode getDisplayMode() {
    return new DisplayMode(width, height, 60, 32) {};
  }

  @Override
  public float getPpiX() {
    return 96;
  }

  @Override
  public float getPpiY() {
    return getPpiX();
  }

  @Override
  public float getPpcX() {
    return getPpiX() / 2.54f;
  }

  @Override
  public float getPpcY() {
    return getPpcX();
  }
}

package dev.sceneflow.gdx.support;

import dev.sceneflow.gdx.HeadlessGdx;

/** On a backend of 1280 by 720 that draws nothing. */
public abstract class HeadlessFixture extends GameFixture {
  @Override
  protected final AutoCloseable openBackend() {
    return HeadlessGdx.open();
  }
}

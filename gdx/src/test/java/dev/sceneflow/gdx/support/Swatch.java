package dev.sceneflow.gdx.support;

import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;

/** A screen of one colour, drawn through a frame buffer into a viewport of its own shape. */
public final class Swatch extends ScreenAdapter {
  private final SpriteBatch batch = new SpriteBatch(1);

  private final Viewport viewport;
  private final Color color;

  public Swatch(Color color, float width, float height) {
    this.color = color;
    this.viewport = new FitViewport(width, height);
  }

  @Override
  public void resize(int width, int height) {
    viewport.update(width, height, true);
  }

  @Override
  public void render(float delta) {
    FrameBuffer buffer = new FrameBuffer(Pixmap.Format.RGB565, 4, 4, false);
    buffer.begin();
    ScreenUtils.clear(color);
    buffer.end();
    viewport.apply();
    batch.setProjectionMatrix(viewport.getCamera().combined);
    batch.begin();
    batch.draw(
        buffer.getColorBufferTexture(), 0, 0, viewport.getWorldWidth(), viewport.getWorldHeight());
    batch.end();
    buffer.dispose();
  }

  @Override
  public void dispose() {
    batch.dispose();
  }
}

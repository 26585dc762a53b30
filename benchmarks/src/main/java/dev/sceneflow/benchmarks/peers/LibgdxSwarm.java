package dev.sceneflow.benchmarks.peers;

import static dev.sceneflow.benchmarks.harness.SpriteField.SIDE;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.sceneflow.benchmarks.harness.SpriteField;

/** Draws a {@link SpriteField} with a {@code SpriteBatch} that holds it all. */
@SuppressWarnings("NullAway.Init") // libGDX has no OpenGL before create.
public final class LibgdxSwarm extends ApplicationAdapter {
  private final SpriteField field = new SpriteField();
  private final String file;
  private final TextureFilter filter;
  private SpriteBatch batch;
  private Texture sheet;

  private LibgdxSwarm(String file, boolean nearest) {
    this.file = file;
    this.filter = nearest ? TextureFilter.Nearest : TextureFilter.Linear;
  }

  /** Takes the sheet's file, and whether to filter by the nearest pixel. */
  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setWindowedMode(1280, 720);
    window.useVsync(false);
    window.setForegroundFPS(0);
    window.disableAudio(true);
    new Lwjgl3Application(new LibgdxSwarm(args[0], Boolean.parseBoolean(args[1])), window);
  }

  @Override
  public void create() {
    batch = new SpriteBatch(SpriteField.COUNT);
    sheet = new Texture(Gdx.files.absolute(file));
    sheet.setFilter(filter, filter);
  }

  @Override
  public void render() {
    if (field.countFrame()) {
      Gdx.app.exit();
    }
    ScreenUtils.clear(0, 0, 0, 1);
    batch.begin();
    for (int i = 0; i < SpriteField.COUNT; i++) {
      batch.draw(
          sheet,
          field.x(i),
          field.y(i),
          SpriteField.sourceX(i),
          SpriteField.sourceY(i),
          SIDE,
          SIDE);
    }
    batch.end();
  }
}

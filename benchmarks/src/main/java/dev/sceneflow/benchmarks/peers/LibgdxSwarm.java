package dev.sceneflow.benchmarks.peers;

import static dev.sceneflow.benchmarks.harness.SpriteField.SIDE;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.sceneflow.benchmarks.harness.SpriteField;

/** A plain {@code Game} of one screen. */
public final class LibgdxSwarm extends Game {
  private final String[] args;

  private LibgdxSwarm(String[] args) {
    this.args = args;
  }

  /** Takes the sheet's file, and whether to filter by the nearest pixel. */
  public static void main(String[] args) {
    LibgdxWindow.play(new LibgdxSwarm(args));
  }

  @Override
  public void create() {
    setScreen(new SwarmScreen(args[0], Boolean.parseBoolean(args[1])));
  }

  /** Draws a {@link SpriteField} with a {@code SpriteBatch} that holds it all. */
  public static class SwarmScreen extends ScreenAdapter {
    private final SpriteField field = new SpriteField();
    private final SpriteBatch batch = new SpriteBatch(SpriteField.COUNT);
    private final Texture sheet;

    protected SwarmScreen(String file, boolean nearest) {
      sheet = new Texture(Gdx.files.absolute(file));
      TextureFilter filter = nearest ? TextureFilter.Nearest : TextureFilter.Linear;
      sheet.setFilter(filter, filter);
    }

    @Override
    public void render(float seconds) {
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
}

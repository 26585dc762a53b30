package dev.sceneflow.benchmarks.peers;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;

/** The same title screen in libGDX. */
public final class LibgdxTitle extends Game {
  private LibgdxTitle() {}

  public static void main(String[] args) {
    LibgdxWindow.play(new LibgdxTitle());
  }

  @Override
  public void create() {
    setScreen(new TitleScreen());
  }

  /** Draws a line of text, and prints a line once that has been shown. */
  public static class TitleScreen extends ScreenAdapter {
    private final SpriteBatch batch = new SpriteBatch();
    private final BitmapFont font = new BitmapFont();
    private int frames;

    @Override
    public void render(float seconds) {
      if (++frames == 2) {
        System.out.println("shown");
        Gdx.app.exit();
      }
      ScreenUtils.clear(0, 0, 0, 1);
      batch.begin();
      font.draw(batch, "Press Enter", 40, 680);
      batch.end();
    }
  }
}

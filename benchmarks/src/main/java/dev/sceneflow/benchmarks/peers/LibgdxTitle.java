package dev.sceneflow.benchmarks.peers;

import com.badlogic.gdx.Game;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;

/** The same title screen in libGDX. Its audio is off, since SceneFlow starts none. */
public final class LibgdxTitle extends Game {
  private LibgdxTitle() {}

  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration window = new Lwjgl3ApplicationConfiguration();
    window.setWindowedMode(1280, 720);
    window.useVsync(false);
    window.disableAudio(true);
    new Lwjgl3Application(new LibgdxTitle(), window);
  }

  @Override
  public void create() {
    setScreen(new Title());
  }

  private static final class Title extends ScreenAdapter {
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

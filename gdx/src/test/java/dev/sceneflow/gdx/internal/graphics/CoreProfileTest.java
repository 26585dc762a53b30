package dev.sceneflow.gdx.internal.graphics;

import static dev.sceneflow.gdx.support.OpenWindow.picture;

import dev.sceneflow.gdx.support.BackendFixture;
import dev.sceneflow.gdx.support.OpenWindow.Api;
import dev.sceneflow.gdx.support.PuppetScreen.Menu;
import dev.sceneflow.gdx.support.PuppetScreen.Play;
import dev.sceneflow.runtime.graphics.Color;
import org.junit.jupiter.api.Test;

/** What a game that asks for OpenGL 3.2 gets on macOS. */
final class CoreProfileTest extends BackendFixture {
  @Override
  protected Api api() {
    return Api.CORE;
  }

  @Test
  void theCanvasAndAShaderDraw() {
    flow.replace(Menu.class, Play.class).shader("curtain.glsl").effectMillis(400);
    script.on("Menu.render", menu -> menu.canvas.clear(Color.rgb(0xFF0000)));
    script.on("Play.render", play -> play.canvas.clear(Color.rgb(0x0000FF)));
    start();

    go("toPlay");
    play(200);

    picture().assertPixel(0, 60, 0xFF0000);
    picture().assertPixel(80, 60, 0x0000FF);
  }
}

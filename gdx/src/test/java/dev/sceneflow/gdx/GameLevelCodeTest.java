package dev.sceneflow.gdx;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.BufferUtils;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.gdx.support.BackendFixture;
import dev.sceneflow.gdx.support.PuppetScreen.Menu;
import dev.sceneflow.gdx.support.PuppetScreen.Play;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a game does outside its screens. */
final class GameLevelCodeTest extends BackendFixture {
  private final List<String> heard = new ArrayList<>();

  @Test
  void aProcessorThatWrapsTheCurrentOneHearsOnce_andSoDoesTheScreens() {
    script.on("Menu.show", menu -> Gdx.input.setInputProcessor(listening("screen")));
    start();

    Gdx.input.setInputProcessor(
        new InputMultiplexer(listening("wrapper"), Gdx.input.getInputProcessor()));
    frame(0);
    devices().keyDown(Keys.A);
    frame(0);

    assertThat(heard).containsExactly("wrapper", "screen").inOrder();
  }

  @Test
  void aConstructorFindsTheGamesProcessor() {
    Gdx.input.setInputProcessor(new InputMultiplexer());
    script.on(
        "Menu.new",
        menu ->
            ((InputMultiplexer) Gdx.input.getInputProcessor()).addProcessor(listening("screen")));
    start();

    devices().keyDown(Keys.A);
    frame(0);

    assertThat(heard).containsExactly("screen");
  }

  @Test
  void aViewportThatTheGameSetsInResizeHoldsForEachScreen() {
    flow.replace(Menu.class, Play.class).effect(Effect.CUT);
    start();
    IntBuffer viewport = BufferUtils.newIntBuffer(16);
    script.on(
        "*.render",
        scene -> {
          Gdx.gl.glGetIntegerv(GL20.GL_VIEWPORT, viewport);
          heard.add(scene.name() + " " + viewport.get(0));
        });

    game.resize(160, 120);
    Gdx.gl.glViewport(20, 0, 120, 120);
    frame(0);
    go("toPlay");

    assertThat(heard).containsExactly("Menu 20", "Play 20").inOrder();
  }

  private InputProcessor listening(String name) {
    return new InputAdapter() {
      @Override
      public boolean keyDown(int code) {
        heard.add(name);
        return false;
      }
    };
  }
}

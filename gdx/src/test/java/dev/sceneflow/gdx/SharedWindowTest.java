package dev.sceneflow.gdx;

import static com.google.common.truth.Truth.assertThat;
import static dev.sceneflow.gdx.support.OpenWindow.picture;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.ScreenAdapter;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Rectangle;
import com.badlogic.gdx.scenes.scene2d.utils.ScissorStack;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.gdx.support.BackendFixture;
import dev.sceneflow.gdx.support.PuppetScreen.Crash;
import dev.sceneflow.gdx.support.PuppetScreen.Menu;
import dev.sceneflow.gdx.support.PuppetScreen.Play;
import dev.sceneflow.gdx.support.PuppetScreen.Popup;
import dev.sceneflow.gdx.support.Swatch;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.xvfb.Screenshot;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Screens and SceneFlow draw in one context, and none may spoil it for the next. */
final class SharedWindowTest extends BackendFixture {
  private static final int RED = 0xFF0000;
  private static final int BLUE = 0x0000FF;

  @Test
  void aViewportThatIsSetOnceLastsThroughAnOverlayAndAFade() {
    flow.scene(Popup.class).overlay();
    flow.push(Menu.class, Popup.class).effect(Effect.FADE);
    ShapeRenderer shapes = new ShapeRenderer();
    screen(Popup.class, popup -> new Swatch(Color.BLUE, 3, 1));
    screen(
        Menu.class,
        menu ->
            new ScreenAdapter() {
              @Override
              public void resize(int width, int height) {
                Gdx.gl.glViewport(0, 0, width / 2, height);
              }

              @Override
              public void render(float delta) {
                fill(shapes, Color.RED);
              }
            });
    start();

    go("toPopup");
    play(500);

    picture().assertPixel(79, 0, RED);
    picture().assertPixel(80, 0, 0);
    picture().assertPixel(0, 60, BLUE);
    picture().assertPixel(159, 60, BLUE);
  }

  @Test
  void stateThatTheGameSetOnceOutlastsEffectsAndTheCanvas() {
    flow.replace(Menu.class, Play.class).effect(Effect.IRIS);
    script.on("Menu.render", menu -> menu.canvas.text("Menu", 0, 0));
    script.on("Play.render", play -> Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT));
    Gdx.gl.glClearColor(0, 0, 1, 1);
    Gdx.gl.glEnable(GL20.GL_CULL_FACE);
    start();
    assertThat(picture().count(0)).isLessThan(160 * 120);

    go("toPlay");
    play(500);

    picture().assertPixel(0, 0, BLUE);
    assertThat(Gdx.gl.glIsEnabled(GL20.GL_CULL_FACE)).isTrue();
    assertThat(Gdx.gl.glIsEnabled(GL20.GL_BLEND)).isFalse();
  }

  @Test
  void aThrowInTheMiddleOfDrawingLeavesTheFailureSceneAWorkingBatchAndWindow() {
    flow.scene(Crash.class).failure();
    SpriteBatch batch = new SpriteBatch();
    ShapeRenderer shapes = new ShapeRenderer();
    FrameBuffer buffer = new FrameBuffer(Pixmap.Format.RGB565, 4, 4, false);
    script.on(
        "Crash.render",
        crash -> {
          batch.begin();
          batch.end();
          fill(shapes, Color.BLUE);
        });
    start();
    script.on(
        "Menu.render",
        menu -> {
          buffer.begin();
          ScissorStack.pushScissors(new Rectangle(0, 0, 2, 2));
          shapes.begin(ShapeRenderer.ShapeType.Line);
          batch.begin();
          throw new IllegalStateException("Mid-batch");
        });

    play(500);

    assertThat(top.visit.failure()).hasCauseThat().hasMessageThat().isEqualTo("Mid-batch");
    assertThat(picture().count(BLUE)).isEqualTo(160 * 120);
  }

  @Test
  void aSceneCanCaptureThePointer() {
    start();

    for (boolean wanted : new boolean[] {true, false}) {
      top.scope().capturePointer(wanted);
      frame(10);
      assertThat(Gdx.input.isCursorCatched()).isEqualTo(wanted);
    }
  }

  @Test
  void theCanvasOutlivesItsContext() {
    script.resources =
        path -> ClassLoader.getSystemResource("com/formdev/flatlaf/fonts/roboto/" + path);
    script.on(
        "Menu.load",
        menu -> {
          Image image = menu.scope().image(2, 1, new int[] {0xFF000000 | RED, 0xFF000000 | BLUE});
          Font font = menu.scope().font("Roboto-Regular.ttf");
          script.on(
              "Menu.render",
              scene -> {
                scene.canvas.image(image, 0, 0, 40, 20);
                scene.canvas.circle(80, 12, 10);
                scene.canvas.textSize(20).text("Built in, é…", 4, 30);
                scene.canvas.font(font).textSize(28).text("Roboto, é…", 4, 70);
              });
        });
    start();
    Screenshot before = picture();
    before.save("gdx-canvas");
    before.assertPixel(30, 10, BLUE);

    window.loseContext();
    frame(0);

    picture().assertSameAs(before);
  }

  @Test
  void theEndOfTheGameFreesAllThatWeMade() {
    List<String> before = managed();
    flow.replace(Menu.class, Play.class).effect(Effect.WIPE);
    script.on("*.render", scene -> scene.canvas.text("Text", 0, 0));
    start();
    go("toPlay");
    play(100);
    assertThat(managed()).containsNoneIn(before);

    game.dispose();

    assertThat(managed()).isEqualTo(before);
  }

  @Test
  void theInspectorOpensOverAScreenAndTakesItsInput() {
    options = options.withDevelopmentMode(true);
    screen(Menu.class, menu -> new Swatch(Color.RED, 4, 3));
    script.on(
        "Menu.render",
        menu -> {
          if (Gdx.input.justTouched()) {
            script.note("touched");
          }
        });
    start();
    assertThat(picture().count(RED)).isEqualTo(160 * 120);

    tap(Keys.F12);
    click(1, 1);
    frame(0);
    assertThat(picture().count(RED)).isEqualTo(0);
    assertThat(script.take()).doesNotContain("touched");

    tap(Keys.F12);
    click(1, 1);
    frame(0);
    assertThat(picture().count(RED)).isEqualTo(160 * 120);
    assertThat(script.take()).contains("touched");
  }

  private void tap(int key) {
    devices().keyDown(key);
    devices().keyUp(key);
    frame(0);
  }

  private static List<String> managed() {
    return List.of(
        Texture.getManagedStatus().replaceAll("\\b0 ", ""),
        Mesh.getManagedStatus().replaceAll("\\b0 ", ""),
        ShaderProgram.getManagedStatus().replaceAll("\\b0 ", ""));
  }

  private static void fill(ShapeRenderer shapes, Color color) {
    shapes.begin(ShapeRenderer.ShapeType.Filled);
    shapes.setColor(color);
    shapes.rect(0, 0, 160, 120);
    shapes.end();
  }
}

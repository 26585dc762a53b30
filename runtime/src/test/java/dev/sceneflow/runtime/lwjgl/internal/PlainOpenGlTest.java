package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.xvfb.Screenshot;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL33C;

final class PlainOpenGlTest extends WindowFixture {
  private Image image;

  @Test
  void theContextIsCore33OrLater() {
    window();

    assertThat(GL33C.glGetInteger(GL33C.GL_CONTEXT_PROFILE_MASK))
        .isEqualTo(GL33C.GL_CONTEXT_CORE_PROFILE_BIT);
    assertThat(GL33C.glGetString(GL33C.GL_VERSION)).isAtLeast("3.3");
  }

  @Test
  void theCanvasDrawsOverPlainCallsUnlessFlushedBeforeThem() {
    Screenshot picture =
        draw(
            canvas -> {
              canvas.clear(Color.rgb(RED));
              canvas.flush();
              canvas.rect(0, 0, 4, 4);
              GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
              GL33C.glScissor(0, 0, WIDTH / 2, HEIGHT);
              GL33C.glClearColor(0, 1, 0, 1);
              GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
            });

    picture.assertPixel(0, 0, WHITE);
    picture.assertPixel(9, 9, GREEN);
    picture.assertPixel(WIDTH - 1, 0, RED);
  }

  @Test
  void imagesAmongShapesLeaveTheScenesStateAloneUntilTheFlush() {
    image = surface().createImage("green", 1, 1, new int[] {0xFF00FF00}).value();

    Screenshot picture =
        draw(
            canvas -> {
              GL33C.glClearColor(1, 0, 0, 1);
              canvas.image(image, 0, 0, 9, 9);
              canvas.rect(0, 0, 6, 6);
              canvas.image(image, 0, 0, 3, 3);
              GL33C.glClear(GL33C.GL_COLOR_BUFFER_BIT);
            });

    assertThat(picture.count(GREEN)).isEqualTo(81 - 36 + 9);
    assertThat(picture.count(RED)).isEqualTo(WIDTH * HEIGHT - 81);
  }

  @Test
  void whatASceneLeavesBehindHarmsNeitherEffectsNorTheNextScene() {
    flow.replace(Title.class, Level.class).effect(Effect.SLIDE_LEFT).effectMillis(400);
    script.on("Title.render", title -> Quarters.drawOld(title.canvas));
    script.on("Level.render", level -> Quarters.drawNew(level.canvas));
    for (String hook : new String[] {"load", "update", "render", "unload"}) {
      script.on("*." + hook, puppet -> makeAMess());
    }
    start();

    go("toLevel");
    play(200);
    assertThat(Quarters.read(picture())).isEqualTo("bbAA bbAA ddCC ddCC");
    play(210);
    assertThat(Quarters.read(picture())).isEqualTo(Quarters.NEW);
  }

  @Test
  void itHarmsNeitherUploadsNorTextNorConcaveShapes() {
    int[] pixels = new int[3 * 3];
    Arrays.fill(pixels, 0xFF00FF00);
    image = surface().createImage("green", 3, 3, pixels).value();
    Screenshot afterAMess = drawEverything(PlainOpenGlTest::makeAMess);

    afterAMess.assertPixel(2, 2, GREEN);
    assertThat(drawEverything(() -> {}).count(WHITE)).isEqualTo(afterAMess.count(WHITE));
    assertThat(draw(canvas -> canvas.text("Text", 20, 0)).count(WHITE)).isGreaterThan(50);
  }

  private Screenshot drawEverything(Runnable between) {
    return draw(
        canvas -> {
          between.run();
          canvas.image(image, 0, 0);
          between.run();
          canvas.text("Text", 20, 0);
          canvas.polygon(100, 70, 140, 70, 120, 85, 140, 100, 100, 100);
        });
  }

  private static void makeAMess() {
    GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, 0);
    GL33C.glDisable(GL33C.GL_SCISSOR_TEST);
    GL33C.glDisable(GL33C.GL_RASTERIZER_DISCARD);
    GL33C.glClearStencil(7);
    GL33C.glClear(GL33C.GL_STENCIL_BUFFER_BIT);
    GL33C.glDrawBuffer(GL33C.GL_NONE);
    GL33C.glBindFramebuffer(GL33C.GL_FRAMEBUFFER, GL33C.glGenFramebuffers());
    GL33C.glViewport(5, 5, 1, 1);
    GL33C.glScissor(0, 0, 1, 1);
    GL33C.glEnable(GL33C.GL_SCISSOR_TEST);
    GL33C.glEnable(GL33C.GL_RASTERIZER_DISCARD);
    GL33C.glEnable(GL33C.GL_BLEND);
    GL33C.glBlendEquation(GL33C.GL_MIN);
    GL33C.glEnable(GL33C.GL_DEPTH_TEST);
    GL33C.glDepthFunc(GL33C.GL_NEVER);
    GL33C.glEnable(GL33C.GL_CULL_FACE);
    GL33C.glCullFace(GL33C.GL_FRONT_AND_BACK);
    GL33C.glColorMask(false, false, true, false);
    GL33C.glPolygonMode(GL33C.GL_FRONT_AND_BACK, GL33C.GL_LINE);
    GL33C.glBindSampler(0, GL33C.glGenSamplers());
    GL33C.glActiveTexture(GL33C.GL_TEXTURE5);
    GL33C.glBindVertexArray(GL33C.glGenVertexArrays());
    GL33C.glBindBuffer(GL33C.GL_PIXEL_UNPACK_BUFFER, GL33C.glGenBuffers());
    GL33C.glPixelStorei(GL33C.GL_UNPACK_ROW_LENGTH, 1000);
    GL33C.glPixelStorei(GL33C.GL_UNPACK_ALIGNMENT, 8);
    try {
      // Making one leaves it in use.
      EffectProgram unused = new EffectProgram("vec4 transition(vec2 uv) { return vec4(1.0); }");
    } catch (GlPrograms.Rejected e) {
      throw new AssertionError(e);
    }
  }
}

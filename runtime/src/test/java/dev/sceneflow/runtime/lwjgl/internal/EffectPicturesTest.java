package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.params.provider.EnumSource.Mode.EXCLUDE;

import dev.sceneflow.annotations.Easing;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.xvfb.Screenshot;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each effect lasts 400 ms. Its frames are saved in {@code target/screenshots}. */
final class EffectPicturesTest extends WindowFixture {
  private TransitionInfo.Builder push;

  @BeforeEach
  void declare() {
    push = flow.push(Title.class, Level.class).effectMillis(400).easing(Easing.LINEAR);
    flow.back(Level.class);
    script.on("Title.render", title -> Quarters.drawOld(title.canvas));
    script.on("Level.render", level -> Quarters.drawNew(level.canvas));
  }

  @ParameterizedTest
  @CsvSource({
    "FADE,        .... .... .... ....",
    "CROSSFADE,   ???? ???? ???? ????",
    "SLIDE_LEFT,  bbAA bbAA ddCC ddCC",
    "SLIDE_RIGHT, BBaa BBaa DDcc DDcc",
    "SLIDE_UP,    ccdd ccdd AABB AABB",
    "SLIDE_DOWN,  CCDD CCDD aabb aabb",
    "WIPE,        AAbb AAbb CCdd CCdd",
    "IRIS,        aabb aABb cCDd ccdd"
  })
  void playsFromTheOldSceneToTheNew(Effect effect, String middle) {
    push.effect(effect);
    start();

    go("toLevel");
    assertThat(look(effect + "-start")).isEqualTo(Quarters.OLD);
    play(200);
    assertThat(look(effect + "-middle")).isEqualTo(middle);
    play(199.9);
    assertThat(look(effect + "-end")).isEqualTo(Quarters.NEW);
    play(10);
    assertThat(Quarters.read(picture())).isEqualTo(Quarters.NEW);
  }

  @Test
  void aCutShowsTheNewSceneAtOnce() {
    push.effect(Effect.CUT);
    start();
    assertThat(Quarters.read(picture())).isEqualTo(Quarters.OLD);

    go("toLevel");

    assertThat(Quarters.read(picture())).isEqualTo(Quarters.NEW);
  }

  @Test
  void aFadeDimsOneSceneAndThenBrightensTheOther() {
    push.effect(Effect.FADE);
    start();
    go("toLevel");

    play(100);
    picture().assertPixel(0, 0, 0x780000);
    play(200);
    picture().assertPixel(0, 0, 0x000078);
  }

  @ParameterizedTest
  @CsvSource({"LINEAR, 0.25", "EASE_IN, 0.0625", "EASE_OUT, 0.4375", "EASE_IN_OUT, 0.15625"})
  void aCrossfadeMixesAsItsEasingSays(Easing easing, float mix) {
    push.effect(Effect.CROSSFADE).easing(easing);
    start();
    go("toLevel");

    play(100);

    picture().assertPixel(0, 0, Math.round(0xF0 * (1 - mix)) << 16 | Math.round(0xF0 * mix));
  }

  @ParameterizedTest
  @EnumSource(
      names = {"DEFAULT", "CUT"},
      mode = EXCLUDE)
  void goingBackShowsTheSamePicturesInReverse(Effect effect) {
    push.effect(effect).easing(Easing.EASE_IN);
    start();
    go("toLevel");
    play(300);
    Screenshot forwards = picture();
    play(110);

    go("back");
    assertThat(Quarters.read(picture())).isEqualTo(Quarters.NEW);
    play(100);
    picture().assertSameAs(forwards);
    play(299.99);
    assertThat(Quarters.read(picture())).isEqualTo(Quarters.OLD);
  }

  /** As on macOS and Wayland, where the framebuffer is larger than the window. */
  @ParameterizedTest
  @ValueSource(floats = {1.25f, 2})
  void effectsReachEveryCornerOfADenseScreen(float ratio) {
    push.effect(Effect.FADE);
    flow.replace(Level.class, Title.class).effect(Effect.SLIDE_LEFT).effectMillis(400);
    start();
    WindowMetrics dense =
        new WindowMetrics((int) (WIDTH / ratio), (int) (HEIGHT / ratio), WIDTH, HEIGHT, ratio);
    ((GlSurface) surface()).fit(dense);
    director.resize(dense.width(), dense.height(), dense.pixelRatio());

    go("toLevel");
    play(100);
    picture().assertPixel(0, 0, 0x780000);
    picture().assertPixel(WIDTH - 1, HEIGHT - 1, 0x784060);
    play(310);
    go("toTitle");
    play(200);
    assertThat(Quarters.read(picture())).isEqualTo("BBaa BBaa DDcc DDcc");
  }

  @Test
  void playsTheShaderThatATransitionNames() {
    push.shader("effects/curtain.glsl");
    start();

    go("toLevel");
    assertThat(look("shader-start")).isEqualTo(Quarters.OLD);
    play(200);
    assertThat(look("shader-middle")).isEqualTo("aABb aABb cCDd cCDd");
    play(199.9);
    assertThat(look("shader-end")).isEqualTo(Quarters.NEW);
  }

  private String look(String name) {
    Screenshot picture = picture();
    picture.save("effect-" + name);
    return Quarters.read(picture);
  }
}

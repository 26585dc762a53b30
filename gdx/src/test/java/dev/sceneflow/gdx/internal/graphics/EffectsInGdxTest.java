package dev.sceneflow.gdx.internal.graphics;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.sceneflow.gdx.support.OpenWindow.picture;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import dev.sceneflow.annotations.Easing;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.gdx.support.BackendFixture;
import dev.sceneflow.gdx.support.OpenWindow.Api;
import dev.sceneflow.gdx.support.PuppetScreen.Menu;
import dev.sceneflow.gdx.support.PuppetScreen.Play;
import dev.sceneflow.gdx.support.Swatch;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.xvfb.Screenshot;
import java.util.Map;
import java.util.StringJoiner;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.CsvSource;

/** A red screen with bars at its sides gives way to a blue one with bars above and below. */
@ParameterizedClass
@CsvSource({"ES_2, 1", "DESKTOP, 2", "MULTISAMPLED, 1"})
final class EffectsInGdxTest extends BackendFixture {
  private static final String OLD = ".rr. .rr. .rr. .rr.";
  private static final String NEW = ".... bbbb bbbb ....";
  private static final Map<Effect, String> HALFWAY =
      Map.of(
          Effect.FADE, ".... .... .... ....",
          Effect.CROSSFADE, ".??. ???? ???? .??.",
          Effect.SLIDE_LEFT, "r... r.bb r.bb r...",
          Effect.SLIDE_RIGHT, "...r bb.r bb.r ...r",
          Effect.SLIDE_UP, ".rr. .rr. .... bbbb",
          Effect.SLIDE_DOWN, "bbbb .... .rr. .rr.",
          Effect.WIPE, "..r. bbr. bbr. ..r.",
          Effect.IRIS, ".rr. .bb. .bb. .rr.");

  @Parameter(0)
  Api api;

  @Parameter(1)
  int pixelsPerUnit;

  @Override
  protected Api api() {
    return api;
  }

  @BeforeEach
  void declare() {
    density = pixelsPerUnit;
    screen(Menu.class, menu -> new Swatch(Color.RED, 2, 3));
    screen(Play.class, play -> new Swatch(Color.BLUE, 3, 1));
    flow.replace(Play.class, Menu.class).effect(Effect.CUT);
  }

  @Test
  void everyEffectLeadsFromTheOldScreenToTheNew() {
    HALFWAY.keySet().forEach(effect -> transition(effect.name()).effect(effect));
    start();

    HALFWAY.forEach((effect, halfway) -> assertPlays(effect.name(), halfway));
  }

  /** The game's own prelude would come before our {@code #version}. */
  @Test
  void aShaderOfGlTransitionsPlaysOrIsReportedAtItsOwnLine() {
    transition("curtain").shader("curtain.glsl");
    transition("broken").shader("broken.glsl");
    start();
    ShaderProgram.prependFragmentCode = "#define GAME\n";
    try {
      assertPlays("curtain", ".... .bb. .bb. ....");
      assertThat(log.messages).isEmpty();
      assertPlays("broken", HALFWAY.get(Effect.CROSSFADE));
    } finally {
      ShaderProgram.prependFragmentCode = "";
    }

    assertThat(log.messages).hasSize(1);
    assertThat(log.messages.get(0)).containsMatch("(?s)broken.glsl.*0:3\\(.*getToColour");
  }

  @Test
  void anEffectThatLosesItsContextShowsTheNewScreenAndTheNextIsWhole() {
    transition("wipe").effect(Effect.WIPE);
    start();
    go("wipe");
    play(100);

    window.loseContext();
    play(100);

    assertThat(read(picture())).isEqualTo(NEW);
    play(210);
    go("toMenu");
    assertPlays("wipe", HALFWAY.get(Effect.WIPE));
  }

  private TransitionInfo.Builder transition(String name) {
    return flow.add(TransitionInfo.replace(flow.name(Menu.class), name, flow.name(Play.class)))
        .effectMillis(400)
        .easing(Easing.LINEAR);
  }

  private void assertPlays(String transition, String halfway) {
    go(transition);
    assertWithMessage(transition).that(read(picture())).isEqualTo(OLD);
    play(200);
    picture().save("gdx-" + api + "-" + transition);
    assertWithMessage(transition).that(read(picture())).isEqualTo(halfway);
    play(210);
    assertWithMessage(transition).that(read(picture())).isEqualTo(NEW);
    go("toMenu");
  }

  /** Four rows of four pixels: the outer ones on the very edge, the inner ones near the centre. */
  private static String read(Screenshot picture) {
    StringJoiner rows = new StringJoiner(" ");
    for (int y : new int[] {0, 45, 75, 119}) {
      StringBuilder row = new StringBuilder();
      for (int x : new int[] {0, 60, 100, 159}) {
        row.append(
            picture.has(x, y, 0xFF0000)
                ? 'r'
                : picture.has(x, y, 0x0000FF) ? 'b' : picture.has(x, y, 0) ? '.' : '?');
      }
      rows.add(row);
    }
    return rows.toString();
  }
}

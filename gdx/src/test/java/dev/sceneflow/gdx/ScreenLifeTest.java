package dev.sceneflow.gdx;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.ScreenAdapter;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.gdx.support.HeadlessFixture;
import dev.sceneflow.gdx.support.PuppetScreen;
import dev.sceneflow.gdx.support.PuppetScreen.Crash;
import dev.sceneflow.gdx.support.PuppetScreen.Menu;
import dev.sceneflow.gdx.support.PuppetScreen.Play;
import dev.sceneflow.gdx.support.PuppetScreen.Popup;
import dev.sceneflow.runtime.SceneFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A screen's methods are called as {@code Game} would call them. */
final class ScreenLifeTest extends HeadlessFixture {
  private static final String RESIZE = "resize(1280, 720)";

  @Test
  void aReplacedScreenIsHiddenAndDisposedOfBeforeTheNextIsShown() {
    flow.replace(Menu.class, Play.class).effect(Effect.CUT);
    start();
    assertCalls("Menu.show()", "Menu." + RESIZE);

    go("toPlay");

    assertCalls("Menu.hide()", "Menu.dispose()", "Play.show()", "Play." + RESIZE);
  }

  @Test
  void aCoveredScreenIsHiddenAndHearsOfTheSizeWhenItIsShownAgain() {
    flow.push(Menu.class, Play.class);
    flow.back(Play.class);
    start();
    takeCalls();

    go("toPlay");
    assertCalls("Menu.hide()", "Play.show()", "Play." + RESIZE);
    game.resize(640, 480);
    game.resize(0, 0);
    game.resize(640, 400);
    assertCalls("Play.resize(640, 480)", "Play.resize(640, 400)");
    go("back");
    assertCalls("Play.hide()", "Play.dispose()", "Menu.show()", "Menu.resize(640, 400)");
  }

  @Test
  void beneathAnOverlayAScreenStaysShownAndNoTimePassesForIt() {
    flow.scene(Popup.class).overlay().result("java.lang.String");
    flow.push(Menu.class, Popup.class);
    flow.back(Popup.class);
    start();
    PuppetScreen menu = (PuppetScreen) top;
    frame(10);
    assertThat(menu.delta).isWithin(1e-6f).of(0.01f);
    takeCalls();

    menu.visit.<String>requestResult("toPopup", answer -> script.note("answer " + answer));
    play(20);
    assertThat(menu.delta).isEqualTo(0);
    go("back", "yes");

    assertCalls("Popup.show()", "Popup." + RESIZE, "Popup.hide()", "Popup.dispose()");
    assertThat(script.take()).contains("answer " + Optional.of("yes"));
  }

  @Test
  void timePassesBeneathAnOverlayThatSaysSo() {
    flow.scene(Popup.class).overlay().updateBelow();
    flow.push(Menu.class, Popup.class);
    start();
    PuppetScreen menu = (PuppetScreen) top;

    go("toPopup");
    frame(10);

    assertThat(menu.delta).isWithin(1e-6f).of(0.01f);
  }

  @Test
  void aRetainedScreenIsShownAgainAndDisposedOfAtTheEnd() {
    flow.scene(Menu.class).retain();
    flow.replace(Menu.class, Play.class).effect(Effect.CUT);
    flow.replace(Menu.class, Menu.class).effect(Effect.CUT);
    flow.replace(Play.class, Menu.class).effect(Effect.CUT);
    start();
    takeCalls();

    go("toMenu");
    assertCalls("Menu.hide()", "Menu.show()", "Menu." + RESIZE);
    go("toPlay");
    assertCalls("Menu.hide()", "Play.show()", "Play." + RESIZE);
    go("toMenu");
    assertCalls("Play.hide()", "Play.dispose()", "Menu.show()", "Menu." + RESIZE);
    game.dispose();
    assertThat(takeCalls()).containsAtLeast("Menu.hide()", "Menu.dispose()").inOrder();
  }

  @Test
  void pauseAndResumeArriveAtOnceInEitherHalfOfAFade() {
    flow.replace(Menu.class, Play.class).effectMillis(400);
    start();
    go("toPlay");

    for (String screen : List.of("Menu", "Play")) {
      play(150);
      takeCalls();
      game.pause();
      assertCalls(screen + ".pause()");
      game.resume();
      assertCalls(screen + ".resume()");
    }
  }

  @Test
  void aPauseIsALossOfFocusAndASuspension_andTheEndSavesNoSecondTime() {
    List<String> hooks = new ArrayList<>();
    for (String hook : List.of("focus", "suspend", "resume")) {
      script.on("Menu." + hook, menu -> hooks.add(hook));
    }
    start();

    game.pause();
    game.resume();
    game.pause();
    game.dispose();

    assertThat(hooks)
        .containsExactly("focus", "suspend", "resume", "focus", "focus", "suspend")
        .inOrder();
  }

  @Test
  void anExitPausesFirst_sinceThatIsWhereScreensSave() {
    flow.exit(Menu.class);
    start();
    takeCalls();

    go("exit");
    game.pause();

    assertCalls("Menu.pause()", "Menu.hide()", "Menu.dispose()");
  }

  @Test
  void aScreenCanBeTheViaScene() {
    flow.scene(Popup.class).overlay();
    flow.push(Menu.class, Play.class).via(flow.name(Popup.class));
    start();
    takeCalls();

    go("toPlay");
    play(50);

    assertCalls(
        "Popup.show()",
        "Popup." + RESIZE,
        "Popup.hide()",
        "Popup.dispose()",
        "Menu.hide()",
        "Play.show()",
        "Play." + RESIZE);
  }

  @Test
  void aScreenThatNeverLoadsIsDisposedOfAndItsFailureIsKept() {
    flow.scene(Crash.class).failure();
    flow.replace(Menu.class, Play.class).effect(Effect.CUT);
    script.on("Play.load", play -> fail("In load"));
    screen(
        Play.class,
        play ->
            new ScreenAdapter() {
              @Override
              public void dispose() {
                fail("In dispose");
              }
            });
    start();

    go("toPlay");
    play(20);

    assertThat(takeCalls().stream().filter(call -> call.startsWith("Play")))
        .containsExactly("Play.dispose()");
    assertThat(top.visit.failure()).hasCauseThat().hasMessageThat().isEqualTo("In load");
  }

  @Test
  void aFailureNamesTheMethodOfTheScreen() {
    screen(
        Menu.class,
        menu ->
            new ScreenAdapter() {
              @Override
              public void show() {
                fail("No skin");
              }
            });

    SceneFailure failure = assertThrows(SceneFailure.class, this::start);

    assertThat(failure).hasMessageThat().startsWith("Menu threw in show()");
    assertCalls("Menu.show()", "Menu.hide()", "Menu.dispose()");
  }

  private static void fail(String message) {
    throw new IllegalStateException(message);
  }

  private void assertCalls(String... calls) {
    assertThat(takeCalls()).containsExactlyElementsIn(calls).inOrder();
  }
}

package dev.sceneflow.gdx.internal.input;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Buttons;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.sceneflow.gdx.Finger;
import dev.sceneflow.gdx.GdxScope;
import dev.sceneflow.gdx.support.HeadlessFixture;
import dev.sceneflow.gdx.support.PuppetScreen.Menu;
import dev.sceneflow.gdx.support.PuppetScreen.Play;
import dev.sceneflow.gdx.support.PuppetScreen.Popup;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** From the backend's events, through the director, to a screen's processors and polling. */
final class GdxInputTest extends HeadlessFixture {
  private final List<String> heard = new ArrayList<>();

  @Test
  void aProcessorHearsJustWhatTheBackendWouldHaveToldIt() {
    Consumer<InputProcessor> player =
        to -> {
          to.mouseMoved(333, 7);
          to.touchDown(333, 7, 0, Buttons.RIGHT);
          to.touchDragged(1275, 701, 0);
          to.touchDown(5, 6, 1, 0);
          to.touchDragged(7, 8, 1);
          to.touchUp(7, 8, 1, 0);
          to.touchUp(1275, 701, 0, Buttons.RIGHT);
          to.scrolled(0, -1);
          for (char typed : "a\b\n".toCharArray()) {
            int key = typed == 'a' ? Keys.A : typed == '\b' ? Keys.BACKSPACE : Keys.ENTER;
            to.keyDown(key);
            to.keyTyped(typed);
            to.keyTyped(typed);
            to.keyUp(key);
          }
          for (int key = 1; key <= Keys.MAX_KEYCODE; key++) {
            if (KeyCodes.key(key) == null || KeyCodes.controlCharacter(KeyCodes.key(key)) == 0) {
              to.keyDown(key);
              to.keyUp(key);
            }
          }
        };
    player.accept(recorder("", false));
    List<String> expected = take();
    script.on("Menu.new", menu -> Gdx.input.setInputProcessor(recorder("", false)));
    // Processors get window units, whatever the scene's own are.
    script.on("Menu.load", menu -> menu.scope().logicalSize(100, 100));
    start();

    player.accept(devices());
    frame(0);

    assertThat(heard).containsExactlyElementsIn(expected).inOrder();
  }

  @Test
  void aClickInAFadeReachesNeitherScreenThenOrLater() {
    flow.replace(Menu.class, Play.class).effectMillis(400);
    script.on("*.new", scene -> Gdx.input.setInputProcessor(recorder(scene.name(), false)));
    script.on("*.render", scene -> poll(scene.name()));
    start();
    go("toPlay");

    for (int i = 0; i < 7; i++) {
      click(5, 5);
      play(50);
    }
    play(100);
    assertThat(heard).isEmpty();

    click(5, 5);
    frame(0);
    assertThat(heard)
        .containsExactly("Play.touchDown[5, 5, 0, 0]", "Play.touchUp[5, 5, 0, 0]", "Play polled")
        .inOrder();
  }

  @Test
  void aScreenBeneathAnOverlayPollsNothingEvenThroughAKeptInput() {
    flow.scene(Popup.class).overlay().updateBelow();
    flow.push(Menu.class, Popup.class);
    List<com.badlogic.gdx.Input> kept = new ArrayList<>();
    script.on("Menu.new", menu -> kept.add(Gdx.input));
    script.on("*.render", scene -> poll(scene.name()));
    start();
    go("toPopup");
    script.on("Menu.render", menu -> assertThat(kept.get(0).isKeyPressed(Keys.A)).isFalse());

    devices().keyDown(Keys.A);
    frame(0);

    assertThat(heard).containsExactly("Popup polled");
  }

  @Test
  void aButtonThatIsHeldAsAnOverlayOpensIsLetGoAndNotClicked() {
    flow.scene(Popup.class).overlay();
    flow.push(Menu.class, Popup.class);
    flow.back(Popup.class);
    Stage stage = new Stage(new ScreenViewport());
    Button button = new Button(new Button.ButtonStyle());
    button.setSize(1280, 720);
    stage.addActor(button);
    script.on("Menu.new", menu -> GdxScope.of(menu.scope()).input(stage));
    start();
    devices().touchDown(5, 5, 0, 0);
    frame(0);
    assertThat(button.getClickListener().isPressed()).isTrue();

    go("toPopup");
    devices().touchUp(5, 5, 0, 0);
    frame(0);
    go("back");
    assertThat(button.getClickListener().isPressed()).isFalse();
    assertThat(button.isChecked()).isFalse();

    click(5, 5);
    frame(0);
    assertThat(button.isChecked()).isTrue();
  }

  @Test
  void attachedProcessorsHearInOrderUntilOneHandlesTheEvent() {
    script.on(
        "Menu.new",
        menu -> {
          Gdx.input.setInputProcessor(recorder("set", false));
          GdxScope.of(menu.scope()).input(recorder("first", false));
          GdxScope.of(menu.scope()).input(recorder("second", true));
        });
    start();

    devices().scrolled(0, 1);
    frame(0);

    assertThat(heard)
        .containsExactly("first.scrolled[0.0, 1.0]", "second.scrolled[0.0, 1.0]")
        .inOrder();
  }

  @Test
  void aProcessorThatIsSetOutsideAnySceneIsHeard() {
    Gdx.input.setInputProcessor(recorder("atStart", false));
    start();
    devices().scrolled(0, 1);
    frame(0);

    Gdx.input.setInputProcessor(recorder("posted", false));
    frame(0);
    devices().scrolled(0, 1);
    frame(0);

    assertThat(heard).containsExactly("atStart.scrolled[0.0, 1.0]", "posted.scrolled[0.0, 1.0]");
  }

  @Test
  void fingersAndTheBackKeyReachHooksAndPolling() {
    List<InputEvent> events = new ArrayList<>();
    script.on("Menu.input", menu -> events.add(menu.event));
    script.on("Menu.render", menu -> heard.add(Gdx.input.isTouched(2) + " " + Gdx.input.getX(2)));
    start();

    devices().keyDown(Keys.BACK);
    devices().touchDown(30, 40, 2, 0);
    frame(0);

    assertThat(events)
        .containsExactly(
            new InputEvent.Pressed(Key.BACK), new Finger(2, Finger.Phase.DOWN, 30, 40));
    assertThat(heard).containsExactly("false 0", "true 30").inOrder();
  }

  @Test
  void aPauseLetsGoOfAllThatIsHeld() {
    script.on("Menu.new", menu -> Gdx.input.setInputProcessor(recorder("", false)));
    start();
    devices().keyDown(Keys.A);
    devices().keyDown(Keys.VOLUME_UP);
    devices().touchDown(3, 4, 1, 0);
    frame(0);
    take();

    game.pause();
    game.resume();
    frame(0);

    assertThat(heard)
        .containsExactly(
            ".keyUp[" + Keys.A + "]",
            ".keyUp[" + Keys.VOLUME_UP + "]",
            ".touchCancelled[3, 4, 1, 0]",
            ".touchUp[3, 4, 1, 0]");
  }

  private void poll(String scene) {
    if (Gdx.input.justTouched() || Gdx.input.isKeyPressed(Keys.ANY_KEY)) {
      heard.add(scene + " polled");
    }
  }

  private List<String> take() {
    List<String> taken = List.copyOf(heard);
    heard.clear();
    return taken;
  }

  private InputProcessor recorder(String name, boolean handles) {
    return (InputProcessor)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {InputProcessor.class},
            (proxy, method, arguments) -> {
              heard.add(name + "." + method.getName() + Arrays.toString(arguments));
              return handles;
            });
  }
}

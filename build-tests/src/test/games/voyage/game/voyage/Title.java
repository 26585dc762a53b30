package voyage;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.*;
import dev.sceneflow.runtime.graphics.*;
import dev.sceneflow.runtime.input.*;
import java.util.function.Consumer;
import menus.Confirm;
import voyage.base.Traced;

@Scene(initial = true, title = "The quay")
@FromAnywhere
@Transition(to = Sea.class, name = "sail", shader = "wave.glsl", effectMillis = 100, easing = Easing.LINEAR)
@Transition(to = Confirm.class, kind = TransitionKind.PUSH, effect = Effect.SLIDE_UP)
@Exit
final class Title extends Traced {
  private final TitleNavigator navigator;
  int fixedSteps;

  Title(TitleNavigator navigator, Consumer<String> calls, SceneScope scope) {
    super("Title", calls);
    this.navigator = navigator;
    scope.own(() -> record("free"));
  }

  @OnResize
  void resize(Size size) {
    record("resize " + size.width());
  }

  @OnShow
  void show(Arrival arrival) {
    record(arrival.isReturn() ? "return" : "show");
  }

  @OnFixedUpdate
  void tick(float step, Input input) {
    fixedSteps++;
  }

  @OnUpdate
  void update(float seconds, Input input, Loading loading) {
    if (input.pressed(Key.ENTER)) navigator.sail(SeaDefinition.BAY, new Ship("Ada", Wind.CALM, 3));
    if (input.pressed(Key.Q)) navigator.toConfirm("Quit?", answer -> record("hears " + answer));
    if (input.pressed(Key.X)) navigator.exit();
  }

  @OnRender
  void render(Canvas canvas, float interpolation, Loading loading) {
    canvas.clear(Color.WHITE);
    canvas.text("Voyage", 0, 0);
  }

  @OnCloseRequest
  void stay(CloseRequest request) {
    record("veto");
    request.veto();
  }

  @OnHide
  void hide() {
    record("hide");
  }
}

package voyage;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.input.*;
import dev.sceneflow.runtime.world.*;
import java.io.IOException;
import java.util.function.Consumer;
import voyage.base.Traced;

@Scene(definitions = "seas", group = Crew.class)
@Transition(to = Sea.class)
@Transition(to = Port.class, guard = "cleared", preload = true)
@Transition(to = Logbook.class, kind = TransitionKind.PUSH)
final class Sea extends Traced {
  final Entity boat;
  final SeaNavigator navigator;
  final GlobalNavigator global;
  final Crew crew;
  private final String caption;
  boolean cleared;
  int updates;

  Sea(
      @Arg SeaDefinition place,
      @Arg Ship ship,
      SceneState state,
      SeaNavigator navigator,
      GlobalNavigator global,
      Crew crew,
      Consumer<String> calls) {
    super("Sea " + place.placeName(), calls);
    this.navigator = navigator;
    this.global = global;
    this.crew = crew;
    boat = state.spawn("boat", 0, 0).role(Role.PLAYER);
    caption = String.join(", ", state.definition().name(), ship.name(), ship.wind() + " " + ship.masts());
  }

  boolean cleared() {
    return cleared;
  }

  @OnUpdate
  void update(Input input) throws IOException {
    updates++;
    if (input.pressed(Key.L)) navigator.toLogbook("Monday", "Tuesday");
    if (input.pressed(Key.K)) throw new IOException("kraken");
  }

  @OnRender
  void render(Canvas canvas) {
    canvas.text(caption, 0, 0);
  }
}

package voyage;

import dev.sceneflow.annotations.*;
import java.util.function.Consumer;
import voyage.base.Traced;

@SceneGroup(parent = Trip.class)
final class Crew extends Traced {
  final Trip trip;

  Crew(Trip trip, Consumer<String> calls) {
    super("Crew", calls);
    this.trip = trip;
  }
}

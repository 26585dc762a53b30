package voyage;

import dev.sceneflow.annotations.*;
import java.util.function.Consumer;
import voyage.base.Traced;

@SceneGroup
final class Trip extends Traced {
  boolean leaks;
  boolean insured;

  Trip(Consumer<String> calls) {
    super("Trip", calls);
  }

  @Transition(to = Title.class, kind = TransitionKind.RESET, guard = "uninsured")
  boolean sunk() {
    return leaks;
  }

  boolean uninsured() {
    return !insured;
  }
}

package game;

import dev.sceneflow.annotations.*;

/** A test's own first scene, in the package of the game's registry. */
@Scene(initial = true)
final class Rehearsal {
  @Exit
  boolean done() {
    return false;
  }
}

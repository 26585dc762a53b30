package quest;

import dev.sceneflow.annotations.*;

@Scene
final class Options {
  @Back
  boolean done() {
    return true;
  }
}

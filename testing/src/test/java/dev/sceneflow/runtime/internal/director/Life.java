package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.support.Puppet;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** What the referee knows of one instance of a scene, and which hooks may come next. */
final class Life {
  enum State {
    MADE,
    HIDDEN,
    SHOWN,
    UNLOADED
  }

  final Puppet scene;
  final List<Integer> closed = new ArrayList<>();
  final AtomicInteger unappliedRequests = new AtomicInteger();
  volatile State state = State.MADE;
  private boolean sized;

  Life(Puppet scene) {
    this.scene = scene;
    scene.scope().own(() -> closed.add(1));
    scene.scope().own(() -> closed.add(2));
  }

  boolean isLoaded() {
    return state == State.HIDDEN || state == State.SHOWN;
  }

  /** Notes that a hook is starting, and returns whether it may. */
  boolean begin(String hook) {
    State before = state;
    boolean allowed =
        switch (hook) {
          case "new", "load" -> before == State.MADE;
          case "resize" -> isLoaded() && scene.size.width() > 0;
          case "show" -> before == State.HIDDEN && sized;
          case "input", "hide" -> before == State.SHOWN;
          case "unload" -> before == State.HIDDEN;
          case "focus", "suspend", "resume" -> isLoaded();
          default -> isLoaded() && sized;
        };
    sized |= hook.equals("resize");
    state =
        switch (hook) {
          case "show" -> State.SHOWN;
          case "hide" -> State.HIDDEN;
          case "unload" -> State.UNLOADED;
          default -> before;
        };
    return allowed && closed.isEmpty();
  }

  void returned(String hook) {
    if (hook.equals("load")) {
      state = State.HIDDEN;
    }
  }
}

package dev.sceneflow.gdx.internal;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import dev.sceneflow.gdx.internal.input.ForwardingInput;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Keeps libGDX's globals right for whoever's code is running. Between calls they are the backend's.
 */
final class Calls {
  private final Input backend;

  /** One object for all, since a game may keep {@code Gdx.input} in a field. */
  private final ForwardingInput gate;

  private final Viewports viewports;
  private final Supplier<List<Object>> instances;

  /** Outermost first. */
  private final List<Guest> running = new ArrayList<>();

  private Input outside;
  private boolean threw;

  Calls(Input backend, Viewports viewports, Supplier<List<Object>> instances) {
    this.backend = backend;
    this.gate = new ForwardingInput(backend);
    this.viewports = viewports;
    this.instances = instances;
    this.outside = backend;
  }

  void enter(Guest guest) {
    if (running.isEmpty()) {
      outside = Gdx.input;
    }
    running.add(guest);
    turnTo(guest);
  }

  void threw() {
    threw = true;
  }

  void leave() {
    running.remove(running.size() - 1);
    if (!running.isEmpty()) {
      turnTo(running.get(running.size() - 1));
      return;
    }
    gate.forwardTo(backend);
    Gdx.input = outside;
    // Not sooner, since a hook carries on drawing after a guard that it asked has thrown.
    if (threw) {
      threw = false;
      UnfinishedDrawing.endAll(instances.get());
    }
  }

  private void turnTo(Guest guest) {
    // Each time, since a backend that resizes its window from within a hook puts its own back.
    Gdx.input = gate;
    gate.forwardTo(guest.input);
    viewports.turnTo(guest.viewport);
  }
}

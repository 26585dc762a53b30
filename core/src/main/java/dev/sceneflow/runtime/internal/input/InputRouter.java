package dev.sceneflow.runtime.internal.input;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.runtime.input.Action;
import dev.sceneflow.runtime.input.Button;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Queues a host's events, and once a frame hands them to the one scene that is listening. */
public final class InputRouter {
  static final InputEvent RELEASE_ALL = new InputEvent() {};

  final Deque<InputEvent> queue = new ArrayDeque<>();
  final Devices devices;
  private final InputView frame;
  private final InputView fixedStep;
  private final InputView silence;
  private @Nullable InputTarget listener;

  /** The key whose repeat types what comes next. */
  private @Nullable Key repeating;

  public InputRouter() {
    this(new Devices(), () -> {});
  }

  InputRouter(Devices devices, Runnable consumer) {
    this.devices = devices;
    frame = new InputView(devices, this::listener, consumer);
    fixedStep = new InputView(devices, this::listener, consumer);
    silence = new InputView(devices, () -> null, () -> {});
  }

  public void post(InputEvent event) {
    queue.add(event);
  }

  public void releaseAll() {
    queue.add(RELEASE_ALL);
  }

  /** Says, after a frame's events, whether the host will have the pointer captured for the next. */
  public void setPointerCaptured(boolean captured) {
    devices.cursor().setCaptured(captured);
  }

  public boolean isPointerCaptured() {
    return devices.cursor().isCaptured();
  }

  public boolean hasEvents() {
    return !queue.isEmpty();
  }

  /** The input of this frame. */
  public Input frame() {
    return frame;
  }

  /** The input since the last fixed step, so that no press falls between two steps. */
  public Input fixedStep() {
    return fixedStep;
  }

  /** What a scene that is not listening gets. */
  public Input silence() {
    return silence;
  }

  public void endFixedStep() {
    fixedStep.clear();
  }

  /** Whether a frame that begins now would change nothing for {@code next}. */
  public boolean isQuietFor(InputTarget next) {
    return next == listener && queue.isEmpty() && frame.isEmpty();
  }

  /** Starts a frame. With no listener, the events only move the devices. */
  public void dispatch(@Nullable InputTarget next) {
    begin(next);
    for (InputEvent event = queue.poll(); event != null; event = queue.poll()) {
      handle(event);
    }
    finish();
  }

  void begin(@Nullable InputTarget next) {
    frame.clear();
    if (next != listener) {
      turnTo(next);
    }
  }

  void handle(InputEvent event) {
    if (event == RELEASE_ALL) {
      devices.releases().forEach(this::route);
    } else {
      route(event);
    }
  }

  void finish() {
    repeating = null;
    if (listener == null) {
      // Between two scenes the host may let the pointer go, and capture it again.
      devices.cursor().expectJump();
    }
  }

  private @Nullable InputTarget listener() {
    return listener;
  }

  private void turnTo(@Nullable InputTarget next) {
    listener = next;
    endFixedStep();
    if (next != null) {
      reportReleases(next);
    }
  }

  private void route(InputEvent posted) {
    InputTarget scene = listener;
    boolean mayPressAction =
        posted instanceof InputEvent.Pressed || posted instanceof InputEvent.AxisMoved;
    List<Action> idleActions = scene != null && mayPressAction ? idleActions(scene) : List.of();
    InputEvent event = devices.apply(posted);
    if (!(posted instanceof InputEvent.Typed)) {
      repeating = posted instanceof InputEvent.Repeated repeat ? repeat.key() : null;
    }
    if (scene == null || event == null) {
      return;
    }

    if (event instanceof InputEvent.Pressed press) {
      scene.presses().add(press.button());
      deliver(scene, event);
    } else if (event instanceof InputEvent.Repeated || event instanceof InputEvent.Typed) {
      if (repeating == null || scene.presses().contains(repeating)) {
        deliver(scene, event);
      }
    } else if (event instanceof InputEvent.PointerMoved) {
      deliver(scene, new InputEvent.PointerMoved(frame.pointerX(), frame.pointerY()));
    } else if (!(event instanceof InputEvent.Released)) {
      deliver(scene, event);
    }
    for (Action action : idleActions) {
      if (frame.down(action)) {
        scene.presses().add(action);
        deliver(scene, new InputEvent.ActionPressed(action));
      }
    }
    reportReleases(scene);
  }

  private List<Action> idleActions(InputTarget scene) {
    Controls controls = scene.controls();
    return controls == null
        ? List.of()
        : controls.actions().stream()
            .filter(action -> !frame.down(action))
            .collect(toImmutableList());
  }

  /**
   * A scene hears the release of each press that it heard, even one that came while it was covered,
   * and no other.
   */
  private void reportReleases(InputTarget scene) {
    List<Object> presses = scene.presses();
    if (presses.isEmpty()) {
      return;
    }
    for (Object press : List.copyOf(presses)) {
      if (press instanceof Button button && !frame.down(button)) {
        presses.remove(press);
        deliver(scene, new InputEvent.Released(button));
      } else if (press instanceof Action action && !frame.down(action)) {
        presses.remove(press);
        deliver(scene, new InputEvent.ActionReleased(action));
      }
    }
  }

  private void deliver(InputTarget scene, InputEvent event) {
    frame.add(event);
    fixedStep.add(event);
    scene.hear(event, frame);
  }
}

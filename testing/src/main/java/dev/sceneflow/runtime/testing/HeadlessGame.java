package dev.sceneflow.runtime.testing;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.TestHost;
import dev.sceneflow.runtime.input.Button;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.input.PadAxis;
import dev.sceneflow.runtime.internal.director.GameAccess;
import dev.sceneflow.runtime.save.Snapshot;
import dev.sceneflow.runtime.spi.Registry;
import java.time.Duration;
import java.util.List;

/**
 * Plays a game with no display, no natives and a clock that moves only when told to, 60 frames to
 * the second, in a window of 1280 by 720.
 *
 * <p>Input is queued for the next frame. A check that fails throws an {@link AssertionError} that
 * shows the stack and the last transitions. Use it from the thread that started it.
 */
public final class HeadlessGame implements AutoCloseable {
  private final Surface surface;
  private final Stepper stepper;

  HeadlessGame(Surface surface, Stepper stepper) {
    this.surface = surface;
    this.stepper = stepper;
    stepper.start();
  }

  /** Starts a game, and returns once its first scene is shown. No frame has run yet. */
  public static HeadlessGame start(Registry registry) {
    return start(registry, GameOptions.defaults());
  }

  /** Like {@link #start(Registry)}, with options. */
  public static HeadlessGame start(Registry registry, GameOptions options) {
    HeadlessSurface surface = new HeadlessSurface();
    return start(registry, options, () -> surface);
  }

  /**
   * Like {@link #start(Registry, GameOptions)}, on the surface and through the input of another
   * host. What that surface draws is not recorded, so {@link #drawn}, {@link #texts} and {@link
   * #click(String)} throw.
   */
  public static HeadlessGame start(Registry registry, GameOptions options, TestHost host) {
    return new HeadlessGame(
        host.surface(), new Stepper(registry, host, options, owner -> List.of()));
  }

  /** Taps a key, mouse button or pad button: down and up within one frame. */
  public void press(Button button) {
    hold(button);
    release(button);
  }

  /** Puts a button down until {@link #release}. */
  public void hold(Button button) {
    post(new InputEvent.Pressed(button));
  }

  /** Lets a button up. */
  public void release(Button button) {
    post(new InputEvent.Released(button));
  }

  /** Moves the pointer, in window units. */
  public void movePointer(float x, float y) {
    post(new InputEvent.PointerMoved(x, y));
  }

  /** Moves the pointer and taps the left mouse button. */
  public void click(float x, float y) {
    movePointer(x, y);
    press(MouseButton.LEFT);
  }

  /** Clicks the middle of a text that the last frame drew; of the topmost, if it drew several. */
  public void click(String text) {
    Drawn label =
        drawn().stream()
            .filter(item -> item.kind() == Drawn.Kind.TEXT && item.content().equals(text))
            .reduce((lower, upper) -> upper)
            .orElseThrow(
                () ->
                    stepper.failure(
                        "The last frame did not draw \"" + text + "\", but " + texts() + "."));
    click(label.x() + label.width() / 2, label.y() + label.height() / 2);
  }

  /** Turns the wheel. */
  public void scroll(float x, float y) {
    post(new InputEvent.Scrolled(x, y));
  }

  /** Types characters. It presses no keys. */
  public void type(String text) {
    text.codePoints()
        .forEach(codePoint -> post(new InputEvent.Typed(Character.toString(codePoint))));
  }

  /** Moves a pad's axis, which stays there. */
  public void moveAxis(PadAxis axis, float value) {
    post(new InputEvent.AxisMoved(axis, value));
  }

  /** Queues any event. */
  public void post(InputEvent event) {
    stepper.post(requireNonNull(event));
  }

  /** Runs the {@code @OnFocus} hooks and releases every button and axis, as a window does. */
  public void loseFocus() {
    stepper.director().focus(false);
  }

  /** Runs the {@code @OnFocus} hooks, if the focus was lost. */
  public void gainFocus() {
    stepper.director().focus(true);
  }

  /** Runs the {@code @OnSuspend} hooks, as when the window is minimised. */
  public void suspend() {
    stepper.director().suspend();
  }

  /** Runs the {@code @OnResume} hooks, if the game is suspended. */
  public void resume() {
    stepper.director().resume();
  }

  /** Changes the window's size. */
  public void resize(int width, int height) {
    stepper.resize(width, height);
  }

  /** Closes the window as a player would, which a scene may veto. */
  public void requestClose() {
    stepper.director().requestClose();
  }

  /**
   * Runs one frame. It never waits for a worker.
   *
   * @throws SceneFailure if a scene threw and the flow has no failure scene
   */
  public void step() {
    stepper.step(Stepper.FRAME_NANOS);
  }

  /**
   * Runs frames for this much game time. Workers take none of it: they are waited for, though a
   * background task for two seconds at most.
   */
  public void advance(Duration time) {
    stepper.advance(time);
  }

  /**
   * Runs frames until no input is queued, and no change is pending or under way. Workers are waited
   * for.
   */
  public void settle() {
    stepper.settle();
  }

  /** The top scene, which must be of this class. */
  public <S> S current(Class<S> type) {
    Object top = stepper.access().top().map(GameAccess.LiveScene::instance).orElse(null);
    if (top == null || !type.isInstance(top)) {
      throw stepper.failure(
          "Expected "
              + type.getSimpleName()
              + " on top."
              + (stepper.isSettled() ? "" : " A change or input is pending: call settle() first."));
    }
    return type.cast(top);
  }

  /** The instance of a group, which must be alive. */
  public <G> G group(Class<G> type) {
    return find(type, "group", stepper.access().groups());
  }

  /** The instance of a layer, which must be alive. */
  public <L> L layer(Class<L> type) {
    return find(type, "layer", stepper.access().layers());
  }

  /**
   * The classes of the scenes on the stack, bottom first. A {@code via} scene is not among them.
   */
  public List<Class<?>> stack() {
    return stepper.access().stack().stream().<Class<?>>map(GameAccess.LiveScene::type).toList();
  }

  /**
   * What the game would save now. To continue from it, start {@code registry.startFrom(snapshot)}.
   */
  public Snapshot snapshot() {
    return stepper.snapshot();
  }

  /** What the last frame drew, in order. Clipping is not applied. */
  public List<Drawn> drawn() {
    if (surface instanceof HeadlessSurface recorder) {
      return recorder.drawn();
    }
    throw new IllegalStateException(
        "This game draws on its host's own surface, so nothing is recorded. Ask that surface.");
  }

  /** The texts that the last frame drew, in order. */
  public List<String> texts() {
    return drawn().stream()
        .filter(item -> item.kind() == Drawn.Kind.TEXT)
        .map(Drawn::content)
        .toList();
  }

  /** The off-heap bytes that the arenas of live scopes hold. */
  public long arenaBytes() {
    return stepper.access().arenaBytesInUse();
  }

  /** Whether the game has yet to end. */
  public boolean isRunning() {
    return stepper.director().isRunning();
  }

  /** Unloads everything, with no veto. */
  @Override
  public void close() {
    stepper.director().close();
  }

  private <T> T find(Class<T> type, String kind, List<Object> alive) {
    return alive.stream()
        .filter(each -> each.getClass() == type)
        .map(type::cast)
        .findFirst()
        .orElseThrow(
            () ->
                stepper.failure(
                    "Expected the " + kind + " " + type.getSimpleName() + " to be alive."));
  }
}

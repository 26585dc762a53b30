package dev.sceneflow.runtime;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.CheckPolicy;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How a game runs, under any host. Immutable: each {@code with} method returns a changed copy. */
public final class GameOptions {
  private List<FlowListener> listeners = List.of();
  private Duration fixedStep = Duration.ofNanos(1_000_000_000L / 60);
  private BooleanSupplier cutsOnly = () -> false;
  private @Nullable LoadingIndicator loadingIndicator;
  private @Nullable CheckPolicy checks;
  private @Nullable LogicalSize logicalSize;
  private boolean developmentMode;

  private GameOptions() {}

  /**
   * Effects on, 60 fixed steps a second, the built-in loading indicator, and no development mode.
   */
  public static GameOptions defaults() {
    return new GameOptions();
  }

  /** Adds a listener. */
  public GameOptions withListener(FlowListener listener) {
    GameOptions copy = copy();
    copy.listeners =
        Stream.concat(listeners.stream(), Stream.of(requireNonNull(listener)))
            .collect(toImmutableList());
    return copy;
  }

  /** Sets the game time between two runs of {@code @OnFixedUpdate}. */
  public GameOptions withFixedStep(Duration step) {
    if (step.isNegative() || step.isZero()) {
      throw new IllegalArgumentException("The fixed step must be positive, but is " + step + ".");
    }
    GameOptions copy = copy();
    copy.fixedStep = step;
    return copy;
  }

  /**
   * Gives the canvas, the nodes and the pointer of the whole game a fixed size, scaled to fit the
   * window between bars. A scene's {@linkplain SceneScope#logicalSize own} is fitted inside it.
   */
  public GameOptions withLogicalSize(float width, float height) {
    GameOptions copy = copy();
    copy.logicalSize =
        new LogicalSize(width, height, logicalSize != null && logicalSize.wholeNumberScaling());
    return copy;
  }

  /**
   * Makes each unit of the {@linkplain #withLogicalSize logical size} a whole number of the
   * screen's pixels, for pixel art. In a window too small for that, the picture shrinks to fit.
   *
   * @throws IllegalStateException if there is no logical size
   */
  public GameOptions withWholeNumberScaling() {
    if (logicalSize == null) {
      throw new IllegalStateException(
          "There is no size to scale by whole numbers. Call withLogicalSize first.");
    }
    GameOptions copy = copy();
    copy.logicalSize = new LogicalSize(logicalSize.width(), logicalSize.height(), true);
    return copy;
  }

  /** Turns every effect into a cut. */
  public GameOptions withoutEffects() {
    return withoutEffectsWhen(() -> true);
  }

  /**
   * Turns an effect into a cut if {@code condition}, such as a player's setting, holds as it
   * starts.
   */
  public GameOptions withoutEffectsWhen(BooleanSupplier condition) {
    GameOptions copy = copy();
    copy.cutsOnly = requireNonNull(condition);
    return copy;
  }

  /** Replaces what is drawn while a scene is slow to prepare. */
  public GameOptions withLoadingIndicator(LoadingIndicator indicator) {
    GameOptions copy = copy();
    copy.loadingIndicator = requireNonNull(indicator);
    return copy;
  }

  /**
   * Checks the flow as the game starts, and refuses to start if {@code policy} makes any finding an
   * error.
   */
  public GameOptions withChecks(CheckPolicy policy) {
    GameOptions copy = copy();
    copy.checks = requireNonNull(policy);
    return copy;
  }

  /**
   * Turns development mode on or off: starting at any scene, the inspector, hot reload and leak
   * reports.
   */
  public GameOptions withDevelopmentMode(boolean on) {
    GameOptions copy = copy();
    copy.developmentMode = on;
    return copy;
  }

  /** The listeners, in the order added. */
  public List<FlowListener> listeners() {
    return listeners;
  }

  /** The game time between two fixed steps. */
  public Duration fixedStep() {
    return fixedStep;
  }

  /** The size that the whole game is drawn in, if it is not the window's. */
  public Optional<LogicalSize> logicalSize() {
    return Optional.ofNullable(logicalSize);
  }

  /** Whether an effect that starts now is played. */
  public boolean playsEffects() {
    return !cutsOnly.getAsBoolean();
  }

  /** The game's own loading indicator. */
  public Optional<LoadingIndicator> loadingIndicator() {
    return Optional.ofNullable(loadingIndicator);
  }

  /** The policy that the flow is checked by as the game starts. */
  public Optional<CheckPolicy> checks() {
    return Optional.ofNullable(checks);
  }

  /** Whether development mode is on. */
  public boolean developmentMode() {
    return developmentMode;
  }

  private GameOptions copy() {
    GameOptions copy = new GameOptions();
    copy.listeners = listeners;
    copy.fixedStep = fixedStep;
    copy.cutsOnly = cutsOnly;
    copy.loadingIndicator = loadingIndicator;
    copy.checks = checks;
    copy.logicalSize = logicalSize;
    copy.developmentMode = developmentMode;
    return copy;
  }

  /**
   * A fixed size to draw in, whatever the window's.
   *
   * @param width the width, in the game's own units
   * @param height the height, in the game's own units
   * @param wholeNumberScaling whether a unit must be a whole number of pixels
   */
  public record LogicalSize(float width, float height, boolean wholeNumberScaling) {
    /** Refuses a size that is not positive and finite. */
    public LogicalSize {
      if (!(width > 0 && height > 0 && Float.isFinite(width * height))) {
        throw new IllegalArgumentException(
            "A logical size must be positive and finite, but is " + width + "x" + height + ".");
      }
    }
  }
}

package dev.sceneflow.runtime.testing;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.host.TestHost;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.tools.DevelopmentTools;
import dev.sceneflow.runtime.spi.Registry;
import dev.sceneflow.runtime.spi.Wiring;
import dev.sceneflow.runtime.testing.internal.StoryboardWindows;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tests a flow by walking it: real scenes load, update, draw and unload, with no display.
 *
 * <pre>{@code
 * FlowWalk.of(SceneRegistry::create).everyTransition();
 * }</pre>
 *
 * <p>The walk chooses among the transitions that the game itself can fire. It holds back the
 * scenes' own requests, passes every guard, and makes up arguments: 1, false, an enum's first
 * constant, a string's own name, a real entrance, and records of those. Each way of walking throws
 * one {@link AssertionError} that lists all that threw, leaked or left the player with no way out,
 * each with the path that repeats it.
 *
 * <p>Immutable: each {@code with} method returns a changed copy.
 */
public final class FlowWalk {
  /** Long enough for what a scene fades in by itself. */
  private static final Duration POSE = Duration.ofMillis(900);

  private final Supplier<? extends Registry> games;
  private final GameOptions options;
  private final GivenArguments arguments;
  private final List<String> skipped;
  private final @Nullable TestHost host;
  private final boolean saves;

  private FlowWalk(
      Supplier<? extends Registry> games,
      GameOptions options,
      GivenArguments arguments,
      List<String> skipped,
      @Nullable TestHost host,
      boolean saves) {
    this.games = games;
    this.options = options;
    this.arguments = arguments;
    this.skipped = skipped;
    this.host = host;
    this.saves = saves;
  }

  /** Each path is played in a new game from {@code games}, which should make new services too. */
  public static FlowWalk of(Supplier<? extends Registry> games) {
    return new FlowWalk(
        requireNonNull(games), GameOptions.defaults(), GivenArguments.NONE, List.of(), null, false);
  }

  /** Plays each game with these options. */
  public FlowWalk withOptions(GameOptions options) {
    return new FlowWalk(games, requireNonNull(options), arguments, skipped, host, saves);
  }

  /**
   * Plays each game on the surface of another host, and with its frames. A storyboard has its own.
   */
  public FlowWalk withHost(TestHost host) {
    return new FlowWalk(games, options, arguments, skipped, requireNonNull(host), saves);
  }

  /**
   * Also takes a snapshot after each step, and restores it in a new game. That game must run, and
   * its own snapshot must hold the same values.
   */
  public FlowWalk withSaves() {
    return new FlowWalk(games, options, arguments, skipped, host, true);
  }

  /** Passes {@code value} for every argument whose declared type is {@code type}. */
  public <T> FlowWalk withArgument(Class<T> type, T value) {
    return new FlowWalk(
        games, options, arguments.with(type, requireNonNull(value)), skipped, host, saves);
  }

  /** Passes {@code value} for one argument. A record's component is named like {@code at.x}. */
  public FlowWalk withArgument(Class<?> scene, String name, Object value) {
    return new FlowWalk(
        games, options, arguments.with(scene, name, requireNonNull(value)), skipped, host, saves);
  }

  /**
   * Never takes these transitions, named like {@code Title.toOnline}, nor visits the scenes that
   * only they lead to.
   */
  public FlowWalk without(String... transitions) {
    return new FlowWalk(
        games,
        options,
        arguments,
        Stream.concat(skipped.stream(), Stream.of(transitions)).toList(),
        host,
        saves);
  }

  /**
   * Takes each transition at the end of a shortest path, and visits each place of a scene that has
   * definitions.
   */
  public void everyTransition() {
    headless().everyTransition();
  }

  /** Takes {@code steps} transitions at random. The same seed takes the same ones. */
  public void randomly(long seed, int steps) {
    if (steps <= 0) {
      throw new IllegalArgumentException(
          "A walk needs at least one step, but was given " + steps + ".");
    }
    headless().randomly(seed, steps);
  }

  /** Takes these transitions from the start, named like {@code Title.toLevel} as in a report. */
  public void along(String... transitions) {
    headless().along(List.of(transitions));
  }

  /**
   * Walks like {@link #everyTransition}, but with no effects and in a hidden window of 1280 by 720,
   * and so also finds the native memory and OpenGL objects that scenes leave behind. Saves a PNG of
   * each scene in {@code folder}, and {@code storyboard.svg}: the flow, with those pictures as its
   * nodes. They are written even if the walk finds problems.
   *
   * <p>It needs {@code sceneflow-runtime}, and throws its {@code WindowException} if no window can
   * be opened, as when there is no display.
   *
   * @return the storyboard's file
   */
  public Path storyboard(Path folder) {
    try (StoryboardWindows.Opened window =
        StoryboardWindows.require()
            .open(Stepper.WIDTH, Stepper.HEIGHT, games.get().transitions(), folder)) {
      Walker walker =
          withOptions(options.withoutEffects())
              .walker(window, (scene, game) -> photograph(scene, game, window));
      Path file;
      try {
        walker.everyTransition();
      } finally {
        file = window.writeStoryboard();
      }
      return file;
    }
  }

  private static void photograph(SceneInfo scene, Stepper game, StoryboardWindows.Opened window) {
    window.takePicture(
        scene,
        () -> game.advance(POSE),
        () -> {
          game.step(Stepper.FRAME_NANOS);
          // If it threw meanwhile, what is on the screen is the failure scene.
          return game.access().top().filter(top -> top.info().equals(scene)).isPresent();
        });
  }

  private Walker headless() {
    HeadlessSurface surface = new HeadlessSurface();
    return walker(host == null ? () -> surface : host, (scene, game) -> {});
  }

  private Walker walker(TestHost playedOn, BiConsumer<SceneInfo, Stepper> onScene) {
    Wiring wiring = games.get().wiring();
    arguments.requireKnownTo(wiring);
    Optional<DevelopmentTools> tools = DevelopmentTools.find();
    if (tools.isEmpty()) {
      Log.warning(
          "The walk cannot look for threads and tasks that outlive their scene. Add sceneflow-devtools to the test's dependencies.");
    }
    Itineraries itineraries = new Itineraries(wiring, skipped);
    return new Walker(
        itineraries,
        new Trip.Setup(
            games,
            wiring.table(),
            itineraries.spots(),
            options,
            arguments,
            playedOn,
            saves,
            tools,
            onScene));
  }
}

package dev.sceneflow.runtime.testing;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.host.TestHost;
import dev.sceneflow.runtime.internal.director.GameAccess;
import dev.sceneflow.runtime.internal.tools.DevelopmentTools;
import dev.sceneflow.runtime.internal.tools.LeakWatch;
import dev.sceneflow.runtime.spi.Registry;
import dev.sceneflow.runtime.spi.Wiring;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** One game of a walk, steered from transition to transition until something goes wrong. */
final class Trip implements AutoCloseable, FlowListener {
  /** How long each scene runs: enough for a few updates, fixed steps and pictures. */
  private static final Duration STAY = Duration.ofMillis(100);

  private final Setup setup;
  private final Problems problems;
  private final Survivors survivors;
  private final ToIntFunction<ValueShape<?>> choice;
  private final Wiring wiring;
  private final Optional<LeakWatch> leaks;
  private @Nullable Stepper stepper;
  private Footsteps path = Footsteps.NONE;
  private boolean stopped;

  Trip(Setup setup, Problems problems, Survivors survivors, ToIntFunction<ValueShape<?>> choice) {
    this.setup = setup;
    this.problems = problems;
    this.survivors = survivors;
    this.choice = choice;
    this.wiring = setup.games().get().wiring();
    this.leaks =
        setup
            .tools()
            .map(
                tools ->
                    tools.watchLeaks(setup.host().surface(), leak -> problems.leaked(leak, path)));
  }

  void start(String scene) {
    play(
        Names.simple(scene),
        Optional.of(scene),
        arguments -> {
          stepper =
              new Stepper(
                  () -> wiring.startAt(scene, arguments),
                  setup.host(),
                  setup.options().withListener(this),
                  owner -> leaks.stream().map(watch -> watch.watch(owner)).toList());
          stepper.access().steer();
          stepper.start();
        });
  }

  /** Does nothing once something has gone wrong. */
  void take(TransitionInfo transition) {
    if (stopped) {
      return;
    }
    play(
        transition.toString(),
        transition.to(),
        arguments -> {
          if (stepper().access().force(transition, arguments) != Outcome.ACCEPTED) {
            throw new AssertionError(
                transition
                    + " cannot be taken from the stack "
                    + stack().stream().map(Names::simple).toList()
                    + ".");
          }
        });
  }

  boolean canGoOn() {
    return !stopped && stepper().director().isRunning();
  }

  /** Bottom first. */
  List<String> stack() {
    return stepper().access().stack().stream().map(scene -> scene.info().name()).toList();
  }

  @Override
  public void onFailure(SceneFailure failure) {
    stopped = true;
    problems.threw(failure, path);
  }

  @Override
  public void close() {
    if (stepper != null) {
      guard(stepper.director()::close);
    }
    leaks.ifPresent(LeakWatch::await);
    survivors.gameEnded(wiring);
  }

  private void play(String step, Optional<String> target, Consumer<@Nullable Object[]> change) {
    @Nullable Object[] arguments;
    try {
      arguments =
          target.isPresent()
              ? setup.arguments().forScene(wiring.scene(target.get()), choice)
              : new Object[0];
    } catch (RuntimeException e) {
      stopped = true;
      problems.add(
          "The walk needs arguments for "
              + Names.simple(target.orElseThrow())
              + ", from withArgument(...). "
              + e.getMessage(),
          path.then(step, new Object[0]));
      return;
    }
    path = path.then(step, arguments);
    guard(
        () -> {
          change.accept(arguments);
          stepper().settle();
          stepper().advance(STAY);
          leaks.ifPresent(LeakWatch::poll);
          if (canGoOn()) {
            arrived();
          }
        });
  }

  private void arrived() {
    GameAccess.LiveScene top = stepper().access().top().orElseThrow();
    survivors.watch(requireNonNull(top.instance()), path);
    stepper().access().groups().forEach(group -> survivors.watch(group, path));
    setup.onScene().accept(top.info(), stepper());
  }

  private void guard(Runnable frames) {
    try {
      frames.run();
    } catch (SceneFailure heardAlready) {
      stopped = true;
    } catch (AssertionError stuck) {
      stopped = true;
      problems.add(String.valueOf(stuck.getMessage()), path);
    }
  }

  private Stepper stepper() {
    return requireNonNull(stepper);
  }

  /** What all trips of a walk share. {@code onScene} is told when a scene has been drawn. */
  record Setup(
      Supplier<? extends Registry> games,
      GameOptions options,
      GivenArguments arguments,
      TestHost host,
      Optional<DevelopmentTools> tools,
      BiConsumer<SceneInfo, Stepper> onScene) {}
}

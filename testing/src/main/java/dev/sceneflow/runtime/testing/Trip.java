package dev.sceneflow.runtime.testing;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.PlaceInfo;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.runs.Move.Step;
import dev.sceneflow.model.runs.Spot;
import dev.sceneflow.model.runs.Spots;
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
  static final Duration STAY = Duration.ofMillis(100);

  private final Setup setup;
  private final Problems problems;
  private final Survivors survivors;
  private final SavePoints savePoints;
  private final ToIntFunction<ValueShape<?>> choice;
  private final Wiring wiring;
  private final Optional<LeakWatch> leaks;
  private @Nullable Stepper stepper;
  private @Nullable Stays stays;
  private Footsteps path = Footsteps.NONE;
  private boolean stopped;

  Trip(
      Setup setup,
      Problems problems,
      Survivors survivors,
      SavePoints savePoints,
      ToIntFunction<ValueShape<?>> choice) {
    this.savePoints = savePoints;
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

  void start(Spot spot) {
    String scene = spot.scene().name();
    stays = new Stays(setup.spots(), spot);
    play(
        Names.simple(scene),
        spot,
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
  void take(Step step) {
    if (stopped) {
      return;
    }
    TransitionInfo transition = step.transition();
    play(
        transition.toString(),
        step.to(),
        arguments -> {
          boolean fireable =
              canGoOn() && next().stream().anyMatch(open -> open.transition().equals(transition));
          if (!fireable || stepper().access().force(transition, arguments) != Outcome.ACCEPTED) {
            throw new AssertionError(
                transition
                    + " cannot be taken from the stack "
                    + stack().stream().map(Names::simple).toList()
                    + ": nothing in the game can fire it there.");
          }
          requireNonNull(stays).take(step);
        });
  }

  boolean canGoOn() {
    return !stopped && stepper().director().isRunning();
  }

  /** What the game itself could do next. */
  List<Step> next() {
    return requireNonNull(stays).next();
  }

  /** Bottom first. */
  private List<String> stack() {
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
    savePoints.restoreAll();
  }

  private void play(String step, @Nullable Spot target, Consumer<@Nullable Object[]> change) {
    @Nullable Object[] arguments;
    try {
      arguments =
          target != null
              ? setup
                  .arguments()
                  .forScene(
                      setup.flow(),
                      wiring.scene(target.scene().name()),
                      shape -> choose(shape, target))
              : new Object[0];
    } catch (RuntimeException e) {
      stopped = true;
      problems.add(
          "The walk needs arguments for "
              + requireNonNull(target).scene().simpleName()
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

  private int choose(ValueShape<?> shape, Spot target) {
    return target
        .place()
        .map(PlaceInfo::name)
        .filter(place -> place.type().equals(shape.typeName()))
        .map(place -> shape.choices().indexOf(place.place()))
        .orElseGet(() -> choice.applyAsInt(shape));
  }

  private void arrived() {
    GameAccess.LiveScene top = stepper().access().top().orElseThrow();
    survivors.watch(requireNonNull(top.instance()), path);
    stepper().access().groups().forEach(group -> survivors.watch(group, path));
    stepper().access().layers().forEach(layer -> survivors.watch(layer, path));
    if (setup.saves()) {
      savePoints.take(stepper(), path);
    }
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
      TransitionTable flow,
      Spots spots,
      GameOptions options,
      GivenArguments arguments,
      TestHost host,
      boolean saves,
      Optional<DevelopmentTools> tools,
      BiConsumer<SceneInfo, Stepper> onScene) {}
}

package dev.sceneflow.runtime.proof;

import static java.util.stream.Collectors.toSet;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.internal.director.GameAccess;
import dev.sceneflow.runtime.internal.director.RunningGame;
import dev.sceneflow.runtime.internal.places.PlaceFile;
import dev.sceneflow.runtime.internal.places.Places;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import dev.sceneflow.runtime.proof.Sketch.Room;
import dev.sceneflow.runtime.spi.Requests;
import dev.sceneflow.runtime.spi.Wiring;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.StubSurface;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A flow in the hands of the real director. It offers each act that a player, the clock or outside
 * code has, and learns what came of it only by watching.
 */
final class Sitting implements FlowListener, AutoCloseable {
  /**
   * The timers are 5 ms apart, so the last makes them all due at once. A longer one would be cut
   * short after a load.
   */
  private static final List<Integer> FRAME_MILLIS = List.of(0, 5, 15);

  final TransitionTable table;
  private final TestFlow flow;
  private final Wiring wiring;
  private final Places places;
  private final List<Visit> stack = new ArrayList<>();
  private RunningGame game;
  private Entity hero;
  private TransitionInfo taken;

  Sitting(TestFlow flow) {
    this.flow = flow;
    wiring = flow.wiring();
    table = wiring.table();
    places = new Places(wiring, PlaceFormat.JSON, PlaceFile::packaged);
    flow.script.on(
        "Level.show",
        level -> {
          if (table.scene(flow.name(level.getClass())).definitions().isPresent()) {
            level.visit.state().entities().forEach(Entity::remove);
            hero = level.visit.state().spawn("hero", 0, 0).role(Role.PLAYER);
          }
        });
  }

  /** Starts afresh, with one scene on the stack. */
  void start(Start start) {
    close();
    game =
        new RunningGame(
            wiring,
            new StubSurface(flow.script),
            GameOptions.defaults().withoutEffects().withListener(this),
            places,
            owner -> List.of());
    game.resize(1, 1, 1);
    game.access().jump(StackDescription.EMPTY.then(start.scene, start.arguments.toArray()));
    game.applyChanges();
    stack.clear();
    stack.add(arrival());
  }

  List<Start> startsAt(String scene) {
    return argumentsFor(Optional.of(scene)).stream()
        .map(arguments -> new Start(scene, arguments))
        .toList();
  }

  /** All that decides what can happen next, bottom first. Empty once the game has ended. */
  List<Visit> state() {
    return List.copyOf(stack);
  }

  /** With {@code mended}, a scene that has no means at all is given its navigator. */
  List<Act> acts(boolean mended) {
    if (stack.isEmpty()) {
      return List.of();
    }
    SceneInfo scene = table.scene(top().scene);
    List<TransitionInfo> ways = table.from(scene.name());
    List<Act> acts = new ArrayList<>();
    if (scene.definitions().isPresent()) {
      live()
          .content()
          .state()
          .definition()
          .triggers()
          .forEach(
              trigger ->
                  acts.add(new Enter(trigger.center().x(), trigger.transition().orElseThrow())));
    }
    if (ways.stream()
        .anyMatch(way -> way.condition().isPresent() || way.afterMillis().isPresent())) {
      List<String> methods =
          ways.stream()
              .filter(
                  way ->
                      way.condition().isPresent()
                          || (way.guard().isPresent() && way.afterMillis().isPresent()))
              .map(TransitionInfo::name)
              .toList();
      for (int millis : lastTimer() < 0 ? List.of(0) : FRAME_MILLIS) {
        acts.add(new Wait(millis, List.of()));
        methods.forEach(method -> acts.add(new Wait(millis, List.of(method))));
      }
    }
    boolean ownGlobals =
        scene.takesGlobalNavigator()
            || (scene.group().isPresent() && table.groups().get(0).takesGlobalNavigator());
    if (scene.takesNavigator()
        || (mended && acts.isEmpty() && !(ownGlobals && !table.globals().isEmpty()))) {
      ways.stream()
          .filter(way -> way.condition().isEmpty())
          .forEach(
              way ->
                  argumentsFor(way.to())
                      .forEach(arguments -> acts.add(new Call(way, arguments, true))));
    }
    table
        .globals()
        .forEach(
            way ->
                argumentsFor(way.to())
                    .forEach(arguments -> acts.add(new Call(way, arguments, ownGlobals))));
    return acts;
  }

  /** Returns the transition that came of it, if one did. */
  Optional<TransitionInfo> perform(Act act) {
    taken = null;
    flow.script.takeAll();
    if (act instanceof Call call) {
      Requests navigator = call.way.isGlobal() ? flow.global : ((Puppet) live().instance()).visit;
      answering(
          List.of(call.way.name()),
          () -> navigator.request(call.way.name(), call.arguments.toArray()));
    } else if (act instanceof Enter door) {
      hero.moveTo(door.x, 0);
      answering(List.of(door.transition), () -> game.frame(0));
    } else if (act instanceof Wait wait) {
      answering(wait.trueMethods, () -> game.frame(wait.millis / 1000.0));
      stack.set(
          stack.size() - 1,
          top().later(Math.min(top().millis + wait.millis, Math.max(0, lastTimer()))));
    }
    game.applyChanges();
    if (taken != null) {
      follow(act instanceof Wait && taken.afterMillis().isPresent());
    }
    return Optional.ofNullable(taken);
  }

  @Override
  public void onTransition(TransitionInfo transition) {
    taken = transition;
  }

  @Override
  public void close() {
    if (game != null) {
      game.close();
    }
  }

  private void follow(boolean byTimer) {
    if (byTimer) {
      stack.set(stack.size() - 1, top().having(taken.name()));
    }
    int depth = game.isRunning() ? game.access().stack().size() : 0;
    stack.subList(taken.to().isPresent() ? depth - 1 : depth, stack.size()).clear();
    if (taken.to().isPresent()) {
      stack.add(arrival());
    }
  }

  private Visit arrival() {
    return new Visit(live().info().name(), live().arguments(), 0, Set.of());
  }

  private void answering(List<String> methods, Runnable action) {
    methods.forEach(method -> flow.script.answer(method, true));
    action.run();
    methods.forEach(method -> flow.script.answer(method, false));
  }

  private List<List<Object>> argumentsFor(Optional<String> target) {
    return target.flatMap(scene -> table.scene(scene).definitions()).isPresent()
        ? Stream.of(Room.values()).map(List::<Object>of).toList()
        : List.of(List.of());
  }

  private long lastTimer() {
    return table.from(top().scene).stream()
        .mapToLong(way -> way.afterMillis().orElse(-1))
        .max()
        .orElse(-1);
  }

  private Visit top() {
    return stack.get(stack.size() - 1);
  }

  private GameAccess.LiveScene live() {
    return game.access().top().orElseThrow();
  }

  record Start(String scene, List<Object> arguments) {}

  /** One scene on the stack: how long it has been on top, and which of its timers have fired. */
  record Visit(String scene, List<Object> arguments, long millis, Set<String> fired) {
    Visit later(long now) {
      return new Visit(scene, arguments, now, fired);
    }

    Visit having(String timer) {
      return new Visit(
          scene,
          arguments,
          millis,
          Stream.concat(fired.stream(), Stream.of(timer)).collect(toSet()));
    }
  }

  sealed interface Act {
    /** Whether the player can count on it. Any code may make a global request, but none need. */
    default boolean isOwn() {
      return true;
    }
  }

  record Call(TransitionInfo way, List<Object> arguments, boolean isOwn) implements Act {}

  record Enter(float x, String transition) implements Act {}

  record Wait(int millis, List<String> trueMethods) implements Act {}
}

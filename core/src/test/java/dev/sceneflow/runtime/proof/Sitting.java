package dev.sceneflow.runtime.proof;

import static java.util.stream.Collectors.toSet;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.Outcome;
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

  private static final String GIVEN_UP = "given up ";

  final TransitionTable table;
  private final TestFlow flow;
  private final Wiring wiring;
  private final Places places;
  private final List<Visit> stack = new ArrayList<>();
  private RunningGame game;
  private Entity hero;
  private TransitionInfo taken;
  private TransitionInfo refused;

  /** The scene that cancels any preload of the act under way. */
  private Puppet impatient;

  Sitting(TestFlow flow) {
    this.flow = flow;
    wiring = flow.wiring();
    table = wiring.table();
    places = new Places(wiring, PlaceFile::packaged);
    flow.script.on(
        "*.new",
        incoming -> {
          if (impatient != null) {
            impatient.loading.cancel();
            impatient = null;
          }
        });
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
    stack.add(arrival(Optional.empty()));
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

  /**
   * A proof may go past what the checks vouch for. So {@code forProof}, a scene that has no means
   * at all is given its navigator, and a timed preload can be given up.
   */
  List<Act> acts(boolean forProof) {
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
        if (forProof && ways.stream().anyMatch(TransitionInfo::preload)) {
          acts.add(new GiveUp(millis));
        }
      }
    }
    boolean ownGlobals =
        scene.takesGlobalNavigator()
            || (scene.group().isPresent() && table.groups().get(0).takesGlobalNavigator())
            // A sketch has a layer only for its taking the navigator.
            || table.layers().stream()
                .anyMatch(layer -> layer.group().isEmpty() || layer.group().equals(scene.group()));
    if (scene.takesNavigator()
        || (forProof && acts.isEmpty() && !(ownGlobals && !table.globals().isEmpty()))) {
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
    if (act instanceof GiveUp giveUp) {
      return giveUp(giveUp.millis);
    }
    taken = null;
    refused = null;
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
    do {
      game.applyChanges();
    } while (!game.isAtRest());
    if (taken != null) {
      follow(act instanceof Wait && taken.afterMillis().isPresent());
    }
    return Optional.ofNullable(taken);
  }

  /** What the last act asked for in vain. */
  Optional<TransitionInfo> refused() {
    return Optional.ofNullable(refused);
  }

  @Override
  public void onRefusal(TransitionInfo transition, Outcome outcome) {
    refused = transition;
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

  private Optional<TransitionInfo> giveUp(int millis) {
    impatient = (Puppet) live().instance();
    Optional<TransitionInfo> other = perform(new Wait(millis, List.of()));
    if (other.isEmpty() && impatient == null) {
      stack.set(stack.size() - 1, top().having(GIVEN_UP + top().fired.size()));
    }
    impatient = null;
    return other;
  }

  private void follow(boolean byTimer) {
    Optional<String> awaited =
        switch (taken.kind()) {
          case PUSH -> table.scene(taken.to().orElseThrow()).result();
          case REPLACE -> top().awaited;
          default -> Optional.empty();
        };
    if (byTimer) {
      stack.set(stack.size() - 1, top().having(taken.name()));
    }
    int depth = game.isRunning() ? game.access().stack().size() : 0;
    stack.subList(taken.to().isPresent() ? depth - 1 : depth, stack.size()).clear();
    if (taken.to().isPresent()) {
      stack.add(arrival(awaited));
    }
  }

  private Visit arrival(Optional<String> awaited) {
    return new Visit(live().info().name(), live().arguments(), awaited, 0, Set.of());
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

  /**
   * One scene on the stack: the type of result that its push awaits, how long it has been on top,
   * and which of its timers have fired.
   */
  record Visit(
      String scene,
      List<Object> arguments,
      Optional<String> awaited,
      long millis,
      Set<String> fired) {
    Visit later(long now) {
      return new Visit(scene, arguments, awaited, now, fired);
    }

    boolean hasGivenUp() {
      return fired.stream().anyMatch(timer -> timer.startsWith(GIVEN_UP));
    }

    Visit having(String timer) {
      return new Visit(
          scene,
          arguments,
          awaited,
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

  /** A wait in which a preload is cancelled. */
  record GiveUp(int millis) implements Act {}
}

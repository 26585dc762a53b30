package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.internal.places.PlaceVisit;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Looks into a running game and steers it, for tests and development mode. For the game thread
 * only.
 */
public final class Backstage {
  private final Stage stage;

  public Backstage(Stage stage) {
    this.stage = stage;
  }

  public Wiring wiring() {
    return stage.context.wiring;
  }

  public void addListener(FlowListener listener) {
    stage.context.events.add(listener);
  }

  /** Bottom first. */
  public List<LiveScene> stack() {
    List<LiveScene> scenes = new ArrayList<>();
    for (SceneVisit<?> visit : stage.stack.visits()) {
      scenes.add(
          new LiveScene(
              visit.sceneType.info,
              visit.type(),
              visit.instance(),
              Arrays.asList(visit.arguments())));
    }
    return scenes;
  }

  /** The live instance of a group. */
  public <G> Optional<G> group(Class<G> type) {
    return stage.stack.groups().stream()
        .filter(group -> group.type() == type)
        .findFirst()
        .map(group -> type.cast(group.instance()));
  }

  /** Whether no change is pending or under way, and no input is waiting. */
  public boolean isSettled() {
    SceneVisit<?> top = stage.stack.top();
    boolean leavesAtOnce = top != null && top.departures.leavesAtOnce();
    return !stage.isRunning()
        || !(stage.hasPendingWork() || leavesAtOnce || stage.input.hasEvents());
  }

  /** Whether the director's own moves, such as those of the start, are still to be finished. */
  public boolean isMoving() {
    return stage.isRunning() && (!stage.moves.isEmpty() || stage.change.phase() == Phase.PREPARING);
  }

  /** Whether a worker is preparing a scene. */
  public boolean isPreparing() {
    return stage.incoming.isWorking();
  }

  /** Whether a worker is running a task of a group or of a scene on the stack. */
  public boolean hasBackgroundWork() {
    return Stream.<Occupant<?>>concat(stage.stack.visits().stream(), stage.stack.groups().stream())
        .map(Occupant::scopeIfUsed)
        .anyMatch(scope -> scope != null && scope.hasBackgroundWork());
  }

  /** The instances of the live groups. */
  public List<Object> groups() {
    return stage.stack.groups().stream().<Object>map(GroupVisit::instance).toList();
  }

  /** From now on, only {@link #force} changes the scene. */
  public void steer() {
    stage.context.steered = true;
    stage.context.wiring.globalRequests().disconnect();
  }

  public long arenaBytesInUse() {
    return stage.context.commons.arenas().bytesInUse();
  }

  /**
   * Requests one of the top scene's transitions or a global one, whatever its guard, condition or
   * timer says.
   */
  public Outcome force(TransitionInfo transition, @Nullable Object[] arguments) {
    if (transition.isGlobal()) {
      return stage.context.globals.request(transition.name(), arguments);
    }
    SceneVisit<?> top = stage.stack.top();
    if (top == null || !top.sceneType.info.name().equals(transition.from().orElseThrow())) {
      return Outcome.INACTIVE;
    }
    return top.departures.force(top.sceneType.route(transition.name()), arguments);
  }

  /** What {@link #jump} puts beneath a scene, bottom first. */
  public static List<String> scenesBeneath(TransitionTable table, String scene) {
    return Starts.runTo(table, scene)
        .map(run -> run.stack().subList(0, run.stack().size() - 1))
        .orElse(List.of());
  }

  /** Starts over at a scene, on its shortest stack, once the change under way is over. */
  public void jump(
      String scene,
      @Nullable Object[] arguments,
      Function<SceneBinding<?>, @Nullable Object[]> argumentsBeneath) {
    List<Request> moves = Starts.at(stage.context, scene, arguments, argumentsBeneath);
    stage.moves.clear();
    stage.moves.addAll(moves);
  }

  /** The place of the highest scene that has one. */
  public Optional<PlaceVisit> highestPlace() {
    List<SceneVisit<?>> visits = stage.stack.visits();
    for (int i = visits.size() - 1; i >= 0; i--) {
      PlaceVisit place = visits.get(i).place();
      if (place != null) {
        return Optional.of(place);
      }
    }
    return Optional.empty();
  }

  /** Whether the top scene has a place, and is at rest. */
  public boolean isRestingInPlace() {
    SceneVisit<?> top = stage.stack.top();
    return top != null && top.place() != null && !stage.hasPendingWork();
  }

  /** Replaces the top scene with a new visit that has the same arguments. */
  public void reenter() {
    SceneVisit<?> top = requireNonNull(stage.stack.top());
    stage.moves.add(
        Starts.move(TransitionInfo.Kind.REPLACE, top.sceneType, top.arguments(), Look.CUT));
  }

  /** Draws over the frame that was just played, if the window can be seen. */
  public void drawOver(Consumer<Canvas> drawing) {
    if (stage.isRunning() && stage.context.window.isVisible()) {
      stage.painter.overWindow(drawing);
    }
  }

  /** A scene on the stack. */
  public record LiveScene(
      SceneInfo info, Class<?> type, Object instance, List<@Nullable Object> arguments) {}
}

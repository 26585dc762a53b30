package dev.sceneflow.runtime.internal.director;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.internal.scope.Holding;
import dev.sceneflow.runtime.internal.scope.Scopes;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import dev.sceneflow.runtime.spi.Wiring;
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
public final class GameAccess {
  private final Wiring wiring;
  private final SceneStack stack;
  private final IncomingVisit incoming;
  private final Change change;
  private final RequestQueue requests;
  private final Painter painter;
  private final Scopes scopes;
  private final FlowEvents events;

  GameAccess(
      Wiring wiring,
      SceneStack stack,
      IncomingVisit incoming,
      Change change,
      RequestQueue requests,
      Painter painter,
      Scopes scopes,
      FlowEvents events) {
    this.wiring = wiring;
    this.stack = stack;
    this.incoming = incoming;
    this.change = change;
    this.requests = requests;
    this.painter = painter;
    this.scopes = scopes;
    this.events = events;
  }

  public Wiring wiring() {
    return wiring;
  }

  public void addListener(FlowListener listener) {
    events.add(listener);
  }

  /** Bottom first, and without a {@code via} scene. */
  public List<LiveScene> stack() {
    List<LiveScene> all = stackWithVia();
    return change.isViaOnTop() && !all.isEmpty() ? all.subList(0, all.size() - 1) : all;
  }

  public List<LiveScene> stackWithVia() {
    return stack.visits().stream().map(LiveScene::of).collect(toImmutableList());
  }

  /** Empty between two scenes. */
  public Optional<LiveScene> top() {
    return Optional.ofNullable(stack.top()).map(LiveScene::of);
  }

  /** The instances of the live groups. */
  public List<Object> groups() {
    return stack.groups().stream().<Object>map(Lifetime::instance).collect(toImmutableList());
  }

  /** The instances of the live layers, bottom first. */
  public List<Object> layers() {
    return stack.layers().all().stream()
        .<Object>map(layer -> layer.lifetime().instance())
        .collect(toImmutableList());
  }

  /**
   * What the scope of a scene, group or layer holds, if it is loaded. Of several visits, the
   * highest counts.
   */
  public Optional<List<Holding>> holdingsOf(Class<?> owner) {
    return lifetimes()
        .filter(each -> each.type() == owner)
        .findFirst()
        .map(each -> each.scope().holdings());
  }

  public long arenaBytesInUse() {
    return scopes.arenaBytesInUse();
  }

  /** Whether the top scene has yet to be updated, and then leaves at once. */
  public boolean leavesAtOnce() {
    SceneVisit<?> top = stack.top();
    return top != null && top.waysOut().leavesAtOnce();
  }

  /** Whether a timed transition of the top scene has yet to fire. */
  public boolean hasTimerRunning() {
    SceneVisit<?> top = stack.top();
    return top != null && top.waysOut().hasTimerRunning();
  }

  /** Whether a worker is preparing a scene. */
  public boolean isPreparing() {
    return incoming.isPreparing();
  }

  /**
   * Whether a worker is running a task of a group, a layer or a scene on the stack. It allocates
   * nothing, since the task may be filling the heap.
   */
  public boolean hasBackgroundWork() {
    return anyIsWorking(stack.visits(), SceneVisit::lifetime)
        || anyIsWorking(stack.groups(), group -> group)
        || anyIsWorking(stack.layers().all(), LiveLayer::lifetime);
  }

  /** From now on, only {@link #force} changes the scene. */
  public void steer() {
    requests.steer();
  }

  /**
   * Requests one of the top scene's transitions or a global one, whatever its guard, condition or
   * timer says.
   */
  public Outcome force(TransitionInfo transition, @Nullable Object[] arguments) {
    return requests.force(transition, arguments, stack.top());
  }

  /** Starts over with this stack, once the change under way is over. */
  public void jump(StackDescription target) {
    requests.startOver(target);
  }

  /** Replaces the top scene with a new visit that has the same arguments. */
  public void reloadTop() {
    requests.replaceTop(stack.describeTop());
  }

  /** Draws over the frame that was just played, if the window can be seen. */
  public void drawOver(Consumer<Canvas> drawing) {
    painter.overWindow(drawing);
  }

  private Stream<Lifetime<?>> lifetimes() {
    return Stream.concat(
        Stream.ofNullable(incoming.visit()).map(SceneVisit::lifetime), stack.lifetimes().stream());
  }

  private static <T> boolean anyIsWorking(List<T> owners, Function<T, Lifetime<?>> lifetime) {
    for (int i = 0; i < owners.size(); i++) {
      if (lifetime.apply(owners.get(i)).hasBackgroundWork()) {
        return true;
      }
    }
    return false;
  }

  /**
   * A scene on the stack.
   *
   * @param instance null if a tool has kept it there though its constructor threw
   */
  public record LiveScene(
      SceneInfo info,
      Class<?> type,
      @Nullable Object instance,
      List<@Nullable Object> arguments,
      SceneContent content) {
    private static LiveScene of(SceneVisit<?> visit) {
      Lifetime<?> lifetime = visit.lifetime();
      return new LiveScene(
          visit.type().info(),
          lifetime.type(),
          lifetime.instanceIfMade(),
          visit.arguments(),
          visit.content());
    }
  }
}

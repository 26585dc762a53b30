package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.internal.code.Failures;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is loaded: the visits on the stack, those retained off it, their groups, and the layers.
 */
final class SceneStack {
  /** Bottom first. */
  private final List<SceneVisit<?>> visits = new ArrayList<>();

  private final RetainedVisits retained = new RetainedVisits();
  private final LiveGroups groups;
  private final LiveLayers layers;
  private final Failures failures;
  private @Nullable SceneVisit<?> top;

  SceneStack(LiveGroups groups, LiveLayers layers, Failures failures) {
    this.groups = groups;
    this.layers = layers;
    this.failures = failures;
  }

  /** Bottom first, and not to be changed. */
  List<SceneVisit<?>> visits() {
    return visits;
  }

  List<Lifetime<?>> groups() {
    return groups.all();
  }

  LiveLayers layers() {
    return layers;
  }

  /** Each before those that it may have asked for, as they would be unloaded. */
  List<Lifetime<?>> lifetimes() {
    List<Lifetime<?>> all = new ArrayList<>();
    layers.addLive(null, all);
    for (Lifetime<?> group : groups.all()) {
      all.add(group);
      layers.addLive(group.type(), all);
    }
    retained.all().forEach(visit -> all.add(visit.lifetime()));
    visits.forEach(visit -> all.add(visit.lifetime()));
    Collections.reverse(all);
    return all;
  }

  /** Null between two scenes. */
  @Nullable SceneVisit<?> top() {
    return top;
  }

  SceneVisit<?> requireTop() {
    return requireNonNull(top());
  }

  /** The index of the lowest visit that shows through each one above it. */
  int lowestBeneath(Predicate<SceneInfo> showsThrough) {
    int lowest = Math.max(0, visits.size() - 1);
    while (lowest > 0 && showsThrough.test(visits.get(lowest).type().info())) {
      lowest--;
    }
    return lowest;
  }

  /** How many visits stay on the stack through a push, a replacement or a reset. */
  int keptBy(Kind kind) {
    return kind == Kind.RESET ? 0 : visits.size() - (kind == Kind.REPLACE ? 1 : 0);
  }

  StackDescription.Entry describeTop() {
    SceneVisit<?> top = requireTop();
    return new StackDescription.Entry(top.type().info().name(), top.arguments().toArray(), null);
  }

  void push(SceneVisit<?> visit) {
    visits.add(visit);
    visit.type().countOnStack(1);
    top = visit;
  }

  /** Takes the top scene off, and ends it unless it is retained. */
  void pop(boolean mayRetain) {
    SceneVisit<?> leaving = requireTop();
    leaving.hide();
    visits.remove(visits.size() - 1);
    leaving.type().countOnStack(-1);
    top = visits.isEmpty() ? null : visits.get(visits.size() - 1);
    if (mayRetain && leaving.type().info().retain() && !failures.any()) {
      retained.keep(leaving);
    } else {
      leaving.end();
    }
  }

  void popAll(boolean mayRetain) {
    while (!visits.isEmpty()) {
      pop(mayRetain);
    }
  }

  /** The retained visit if its arguments are equal, and otherwise one made in its loaded groups. */
  SceneVisit<?> visitTo(Request.Entering request, Function<List<Lifetime<?>>, SceneVisit<?>> make) {
    Optional<SceneVisit<?>> kept = retained.take(request.target(), request.arguments());
    if (kept.isPresent()) {
      return kept.get();
    }
    failures.throwIfAny();
    return make.apply(groups.enter(request.target()));
  }

  /**
   * Whether the request's target will find itself loaded, once the scenes that it ends have left.
   */
  boolean willReuse(Request.Entering request) {
    SceneType target = request.target();
    int firstToLeave = keptBy(request.kind());
    boolean equal =
        target.info().retain()
            && Stream.concat(visits.stream().skip(firstToLeave), retained.find(target).stream())
                .filter(visit -> visit.type() == target)
                .findFirst()
                .filter(visit -> visit.hasArguments(request.arguments()))
                .isPresent();
    if (failures.any()) {
      // Its arguments would throw on each visit.
      retained.end(target::equals);
    }
    return equal;
  }

  /** Ends the groups that neither the stack nor {@code next} is in, with their retained scenes. */
  void leaveGroups(@Nullable SceneType next) {
    leaveGroups(next, null);
  }

  void leaveGroups(@Nullable SceneType next, @Nullable SceneType via) {
    groups.leave(
        group ->
            (next != null && next.isIn(group))
                || (via != null && via.isIn(group))
                || hasMember(group, 0),
        group -> retained.end(type -> type.isIn(group)));
  }

  /**
   * Ends a group that no scene on the stack is in, with the groups inside it that {@code next}
   * would have kept.
   */
  void endGroup(Class<?> renewed, SceneType next) {
    groups.leave(
        group -> !next.isInWithin(group, renewed) || hasMember(group, 0),
        group -> retained.end(type -> type.isIn(group)));
  }

  /** Whether a visit at this index or above is in the group. */
  boolean hasMember(Class<?> group, int lowest) {
    return firstMember(group, lowest) >= 0;
  }

  /**
   * The index of the visit that a group's layers are drawn just after; -1 if they are not drawn.
   */
  int lowestDrawnMember(Class<?> group) {
    return firstMember(group, lowestBeneath(SceneInfo::overlay));
  }

  void endRetained(Predicate<SceneType> which) {
    retained.end(which);
  }

  private int firstMember(Class<?> group, int lowest) {
    for (int i = lowest; i < visits.size(); i++) {
      if (visits.get(i).type().isIn(group)) {
        return i;
      }
    }
    return -1;
  }
}

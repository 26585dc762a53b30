package dev.sceneflow.runtime.devtools.inspector;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.devtools.watch.Amounts;
import dev.sceneflow.runtime.devtools.watch.LeakReport;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.director.GameAccess;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What has happened in a game, for the inspector to show whenever it is opened. */
public final class Journal implements FlowListener {
  private static final int CAPACITY = 50;

  private final GameAccess game;
  private final Deque<Entry> newestFirst = new ArrayDeque<>();
  private final Map<Class<?>, Load> loads = new HashMap<>();
  private final Map<Class<?>, List<@Nullable Object>> arguments = new HashMap<>();
  private final Map<Class<?>, Map<List<StackTraceElement>, LeakReport>> leaks = new HashMap<>();
  private @Nullable TransitionInfo lastTransition;

  public Journal(GameAccess game) {
    this.game = game;
  }

  @Override
  public void onTransition(TransitionInfo transition) {
    lastTransition = transition;
    add(transition.toString(), Palette.TEXT);
  }

  @Override
  public void onRefusal(TransitionInfo transition, Outcome outcome) {
    add(outcome + ": " + transition, Palette.LIT);
  }

  @Override
  public void onLoad(Class<?> scene, Duration time) {
    int count = lastLoad(scene).map(Load::count).orElse(0) + 1;
    loads.put(scene, new Load(count, time, holdings(scene).orElse(List.of())));
  }

  @Override
  public void onShow(Class<?> scene) {
    game.stack().forEach(live -> arguments.put(live.type(), live.arguments()));
  }

  @Override
  public void onFailure(SceneFailure failure) {
    warn(failure.scene().getSimpleName() + " threw in " + failure.hook());
  }

  /** Notes something that development mode did, which no transition stands for. */
  public void note(String text) {
    lastTransition = null;
    add(text, Palette.GOOD);
  }

  public void warn(String text) {
    add(text, Palette.BAD);
  }

  /** Returns whether it is the first from that place in the code. */
  public boolean leaked(LeakReport leak) {
    warn(leak.headline());
    return leaks
            .computeIfAbsent(leak.owner(), unused -> new LinkedHashMap<>())
            .put(leak.origin(), leak)
        == null;
  }

  Collection<Entry> newestFirst() {
    return newestFirst;
  }

  @Nullable TransitionInfo lastTransition() {
    return lastTransition;
  }

  Optional<Load> lastLoad(Class<?> scene) {
    return Optional.ofNullable(loads.get(scene));
  }

  /** Nothing, if the scene has never loaded. */
  String loadTime(Class<?> scene) {
    return lastLoad(scene).map(load -> Ui.millis(load.time.toNanos() * 1e-9)).orElse("");
  }

  Optional<List<@Nullable Object>> lastArguments(Class<?> scene) {
    return Optional.ofNullable(arguments.get(scene));
  }

  /** What the scope of a scene, group or layer holds, if it is loaded. */
  Optional<List<String>> holdings(Class<?> owner) {
    return game.holdingsOf(owner).map(Amounts::of);
  }

  Collection<LeakReport> leaks(Class<?> owner) {
    return leaks.getOrDefault(owner, Map.of()).values();
  }

  /** A request on each frame of a fade is one entry, with a count. */
  private void add(String text, Color color) {
    boolean repeated = !newestFirst.isEmpty() && newestFirst.getFirst().text.equals(text);
    newestFirst.addFirst(
        new Entry(text, color, repeated ? newestFirst.removeFirst().count + 1 : 1));
    if (newestFirst.size() > CAPACITY) {
      newestFirst.removeLast();
    }
  }

  record Entry(String text, Color color, int count) {}

  /** A scene's latest load, which was its {@code count}th, and what its scope held after it. */
  record Load(int count, Duration time, List<String> holdings) {}
}

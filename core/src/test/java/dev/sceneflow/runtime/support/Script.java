package dev.sceneflow.runtime.support;

import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;

/** What puppets do in their hooks, and a record of the hooks that ran, as {@code Title.load}. */
public final class Script {
  private static final Set<String> EACH_FRAME = Set.of("update", "fixedUpdate", "render", "input");

  private final List<String> calls = Collections.synchronizedList(new ArrayList<>());
  private final Map<String, List<Act>> acts = new ConcurrentHashMap<>();
  private final Set<String> trueMethods = ConcurrentHashMap.newKeySet();

  /** Where the scenes find their resources. */
  public Function<String, URL> resources = path -> Puppet.class.getResource("/" + path);

  /** Adds to a hook: {@code Title.load}, or {@code *.load} for that of every puppet. */
  public void on(String hook, Act act) {
    acts.computeIfAbsent(hook, unused -> new CopyOnWriteArrayList<>()).add(act);
  }

  /** Sets what a guard or a polled method returns. */
  public void answer(String method, boolean value) {
    if (value) {
      trueMethods.add(method);
    } else {
      trueMethods.remove(method);
    }
  }

  public void note(String call) {
    calls.add(call);
  }

  /** All calls since the last take. */
  public List<String> takeAll() {
    synchronized (calls) {
      List<String> taken = List.copyOf(calls);
      calls.clear();
      return taken;
    }
  }

  /** The calls since the last take, but for those of each frame. */
  public List<String> take() {
    return takeAll().stream()
        .filter(call -> !EACH_FRAME.contains(call.substring(call.indexOf('.') + 1)))
        .toList();
  }

  void run(Puppet puppet, String hook) throws Throwable {
    note(puppet.name() + "." + hook);
    act(puppet, hook);
  }

  /** For a hook that would only clutter the record of a test that has not scripted it. */
  void runIfScripted(Puppet puppet, String hook) throws Throwable {
    if (has("*." + hook) || has(puppet.name() + "." + hook)) {
      run(puppet, hook);
    }
  }

  boolean test(Puppet puppet, String method) throws Throwable {
    act(puppet, method);
    return trueMethods.contains(method);
  }

  boolean has(String hook) {
    return acts.containsKey(hook);
  }

  private void act(Puppet puppet, String hook) throws Throwable {
    for (String key : List.of("*." + hook, puppet.name() + "." + hook)) {
      for (Act act : acts.getOrDefault(key, List.of())) {
        act.run(puppet);
      }
    }
  }

  /** A part of a hook. */
  public interface Act {
    void run(Puppet puppet) throws Throwable;
  }
}

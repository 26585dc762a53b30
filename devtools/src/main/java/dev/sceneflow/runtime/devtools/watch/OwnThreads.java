package dev.sceneflow.runtime.devtools.watch;

import dev.sceneflow.runtime.host.LeakProbe;
import dev.sceneflow.runtime.internal.code.UserCode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The threads that a scene's or group's own class starts, directly or through an executor or a
 * timer. One that a service or a library starts is theirs, and may well outlive the scene.
 */
final class OwnThreads {
  private static final Pattern THREAD_MAKERS =
      Pattern.compile(
          "java\\.(lang\\.(Thread|InheritableThreadLocal).*|util\\.Timer.*"
              + "|util\\.concurrent\\.\\w*Executor.*)");

  private final Class<?> owner;
  private final Births births;
  private final Map<Thread, List<StackTraceElement>> started = new ConcurrentHashMap<>();

  /** Where each thread was made that has not been seen running yet. */
  private final Queue<List<StackTraceElement>> unseen = new ConcurrentLinkedQueue<>();

  private volatile Set<Thread> known = Set.of();

  OwnThreads(Class<?> owner, Births births) {
    this.owner = owner;
    this.births = births;
  }

  /**
   * Runs the owner's code. A thread's birth does not say which it is, so it is looked for after.
   */
  boolean watch(UserCode.Question code) throws Throwable {
    OwnThreads outer = births.get();
    births.set(this);
    if (!unseen.isEmpty()) {
      known = running();
    }
    try {
      return code.ask();
    } finally {
      births.set(outer);
      if (!unseen.isEmpty()) {
        claimNewThreads();
      }
    }
  }

  List<LeakProbe.Leak> alive() {
    return started.entrySet().stream()
        .filter(entry -> entry.getKey().isAlive() && !isIdleInPool(entry.getKey()))
        .map(
            entry ->
                new LeakProbe.Leak(
                    "the thread \"" + entry.getKey().getName() + '"', 0, entry.getValue()))
        .toList();
  }

  private void noteBirth() {
    List<StackTraceElement> origin =
        Stream.of(new Throwable().getStackTrace())
            .dropWhile(frame -> !THREAD_MAKERS.matcher(frame.getClassName()).matches())
            .dropWhile(frame -> THREAD_MAKERS.matcher(frame.getClassName()).matches())
            .toList();
    if (!origin.isEmpty() && isOwnCode(origin.get(0))) {
      known = running();
      unseen.add(Origins.ofGame(origin));
    }
  }

  private void claimNewThreads() {
    started.keySet().removeIf(thread -> !thread.isAlive());
    for (Thread thread : running()) {
      if (!known.contains(thread)) {
        Optional.ofNullable(unseen.poll()).ifPresent(origin -> started.put(thread, origin));
      }
    }
  }

  private boolean isOwnCode(StackTraceElement frame) {
    for (Class<?> type = owner; type != null; type = type.getSuperclass()) {
      if ((frame.getClassName() + "$").startsWith(type.getName() + "$")) {
        return !frame.getMethodName().equals("<clinit>");
      }
    }
    return false;
  }

  /** The pool may be a service's, which the scene was merely the first to use. */
  private static boolean isIdleInPool(Thread thread) {
    return Stream.of(thread.getStackTrace())
        .anyMatch(
            frame ->
                frame.getClassName().equals(ThreadPoolExecutor.class.getName())
                    && frame.getMethodName().equals("getTask"));
  }

  private static Set<Thread> running() {
    Thread[] threads = new Thread[2 * Thread.activeCount()];
    return Set.of(Arrays.copyOf(threads, Thread.enumerate(threads)));
  }

  /** Holds whose code each thread is running. A new thread's constructor asks it for a value. */
  static final class Births extends InheritableThreadLocal<@Nullable OwnThreads> {
    @Override
    protected @Nullable OwnThreads childValue(@Nullable OwnThreads parent) {
      if (parent != null) {
        parent.noteBirth();
      }
      return null;
    }
  }
}

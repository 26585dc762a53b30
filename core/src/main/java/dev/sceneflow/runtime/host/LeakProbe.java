package dev.sceneflow.runtime.host;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the native memory and graphics objects that a scene made by itself and never freed. */
public interface LeakProbe {
  /**
   * Charges {@code owner}, or nobody if it is null, with what the calling thread makes from now on.
   * Any thread may call it.
   *
   * @return whom this thread was charging, for the caller to put back
   */
  @Nullable Object charge(@Nullable Object owner);

  /**
   * Lists what {@code owner} was charged with and is still alive, and forgets it. For the game
   * thread.
   */
  List<Leak> takeLeaks(Object owner);

  /**
   * One thing that was not freed.
   *
   * @param what reads like {@code native memory} or {@code OpenGL texture 3}
   * @param bytes its size, or 0 if it has none that can be asked for
   * @param origin the calls that made it, innermost first
   */
  record Leak(String what, long bytes, List<StackTraceElement> origin) {}
}

package dev.sceneflow.runtime.internal.tools;

import dev.sceneflow.runtime.internal.code.CallWatcher;
import java.util.List;

/** Finds what one game's scenes, groups and layers leave behind. Used on the game thread. */
public interface LeakWatch {
  /** Charges one more scene, group or layer with all that its code makes. */
  CallWatcher watch(Class<?> owner);

  /** Reports on those that have ended, but for those whose work may be about to stop. */
  void poll();

  /** Reports on all that have ended, which takes a second at most. */
  void await();

  /** One finding, which {@code toString} gives whole. */
  interface Report {
    Class<?> owner();

    /** The calls that made it, innermost first. */
    List<StackTraceElement> origin();
  }
}

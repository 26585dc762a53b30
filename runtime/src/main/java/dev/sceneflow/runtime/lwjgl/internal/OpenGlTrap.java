package dev.sceneflow.runtime.lwjgl.internal;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAddress;

import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;
import org.lwjgl.system.ThreadLocalUtil;

/**
 * Fails a hook that calls OpenGL with no context, where LWJGL would end the JVM.
 *
 * <p>LWJGL finds each function in a table that belongs to the thread. While a hook runs, every
 * entry leads here. That takes LWJGL's natives, which most headless tests never load, so the trap
 * waits as LWJGL's mapper of library names until OpenGL's library is asked for.
 */
public final class OpenGlTrap implements CallWatcher, Function<String, String> {
  /** LWJGL knows some 2,300 functions, but does not tell without a context. */
  private static final int TABLE_LENGTH = 4096;

  private static final String PROBE = "sceneflow";

  @SuppressWarnings("ThreadLocalUsage") // There is one trap, which LWJGL's configuration holds.
  private final ThreadLocal<@Nullable Catch> running = new ThreadLocal<>();

  private volatile boolean mayBeLoaded = true;
  private @Nullable PointerBuffer table;

  private OpenGlTrap() {}

  /** The JVM's one trap. There is none if the game has a mapper of its own. */
  public static synchronized Optional<CallWatcher> get() {
    if (Configuration.BUNDLED_LIBRARY_NAME_MAPPER.get() == null) {
      Configuration.BUNDLED_LIBRARY_NAME_MAPPER.set(new OpenGlTrap());
      // This reaches the trap only if nothing has used LWJGL yet.
      Platform.mapLibraryNameBundled(PROBE);
    }
    return Configuration.BUNDLED_LIBRARY_NAME_MAPPER.get() instanceof OpenGlTrap trap
        ? Optional.of(trap)
        : Optional.empty();
  }

  @Override
  public String apply(String library) {
    if (library.equals(PROBE)) {
      mayBeLoaded = false;
    } else if (library.equals("lwjgl_opengl")) {
      mayBeLoaded = true;
      if (running.get() != null) {
        ThreadLocalUtil.setCapabilities(table());
      }
    }
    return library;
  }

  @Override
  public UserCode.Question wrap(Hook hook, UserCode.Question call) {
    Thread game = Thread.currentThread();
    return () -> {
      Catch outer = running.get();
      Catch caught = new Catch(/* onWorker= */ !Thread.currentThread().equals(game));
      running.set(caught);
      if (outer == null && lacksContext()) {
        ThreadLocalUtil.setCapabilities(table());
      }
      try {
        return caught.during(call);
      } finally {
        running.set(outer);
        if (outer == null && lacksContext()) {
          ThreadLocalUtil.setCapabilities(NULL);
        }
      }
    };
  }

  private boolean lacksContext() {
    try {
      return mayBeLoaded && GL.getCapabilities() == null;
    } catch (IllegalStateException none) {
      return true;
    } catch (LinkageError noOpenGl) {
      // Then the scene's own call throws, too.
      return false;
    }
  }

  private synchronized long table() {
    if (table == null) {
      NativeHook anyFunction =
          (first, second) -> {
            requireNonNull(running.get()).note();
            return NULL;
          };
      long address = anyFunction.address();
      table = BufferUtils.createPointerBuffer(TABLE_LENGTH);
      for (int i = 0; i < TABLE_LENGTH; i++) {
        table.put(i, address);
      }
    }
    return memAddress(table);
  }

  /** One hook's first call. It is thrown afterwards, since no exception crosses native code. */
  private static final class Catch {
    private final boolean onWorker;
    private @Nullable IllegalStateException first;

    Catch(boolean onWorker) {
      this.onWorker = onWorker;
    }

    void note() {
      if (first == null) {
        first =
            new IllegalStateException(
                onWorker
                    ? "It called OpenGL on a worker, which has no context. Move the call to @OnLoad."
                    : "It called OpenGL, which a headless game has none of. Open a hidden window with TestWindow.open(), and pass it to FlowWalk.withHost or HeadlessGame.start.");
      }
    }

    boolean during(UserCode.Question call) throws Throwable {
      try {
        boolean answer = call.ask();
        if (first == null) {
          return answer;
        }
      } catch (Throwable thrown) {
        if (isLwjglsOwnRefusal(thrown)) {
          note();
        }
        if (first == null) {
          throw thrown;
        }
        first.addSuppressed(thrown);
      }
      throw first;
    }

    /** The forms that take arrays bypass the table, and a server may have no OpenGL to load. */
    private static boolean isLwjglsOwnRefusal(Throwable thrown) {
      return Stream.of(thrown.getStackTrace())
          .filter(frame -> frame.getClassName().startsWith("org.lwjgl.opengl."))
          .anyMatch(frame -> frame.getMethodName().matches("getICD|getCapabilities|<clinit>"));
    }
  }
}

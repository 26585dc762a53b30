package dev.sceneflow.runtime;

import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.world.Arena;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Consumer;

/**
 * What a visit or a group owns. All of it is freed, newest first, after {@code @OnUnload}.
 *
 * <p>{@link #own}, the asset methods and {@link #arena} work on any thread; the rest on the game
 * thread only. After the scope has closed, every method throws an {@link IllegalStateException}
 * that names the scene.
 */
public interface SceneScope {
  /** Closes {@code resource} with this scope, or at once if the scope has closed already. */
  <T extends AutoCloseable> T own(T resource);

  /** Adds {@code listener} now, and removes it when this scope closes. */
  <L> void subscribe(L listener, Consumer<? super L> add, Consumer<? super L> remove);

  /**
   * Loads a PNG, JPEG, GIF or BMP image from the class path. Scopes that ask for the same one share
   * it, and the last to close frees it.
   *
   * <p>From {@code @OnPrepare} it is decoded on the worker and uploaded a little each frame, before
   * {@code @OnLoad}. On the game thread both happen at once.
   *
   * @param resource a path from the class path's root, such as {@code "art/tiles.png"}
   * @throws AssetException if it is missing or corrupt
   */
  Image image(String resource);

  /** Like {@link #image(String)}, from a file. */
  Image image(Path file);

  /** Makes an image from {@code 0xAARRGGBB} pixels, top row first. It stays crisp when enlarged. */
  Image image(int width, int height, int[] pixels);

  /** Like {@link #image(String)}, for a TrueType or OpenType font. */
  Font font(String resource);

  /** Like {@link #font(String)}, from a file. */
  Font font(Path file);

  /** Like {@link #image(String)}, for any content. The buffer is read-only. */
  ByteBuffer bytes(String resource);

  /** Like {@link #bytes(String)}, from a file. */
  ByteBuffer bytes(Path file);

  /**
   * Runs {@code action} once, on the game thread, after the owner has been updated for {@code
   * delay}.
   */
  Cancellable after(Duration delay, Runnable action);

  /**
   * Runs {@code action} on the game thread each time the owner has been updated for {@code period}.
   */
  Cancellable every(Duration period, Runnable action);

  /**
   * Runs {@code task} on a worker, and hands its result to {@code onResult} on the game thread,
   * before the owner's next update. At most 128 of a game's tasks run at once, and the rest wait in
   * order.
   *
   * <p>If the task throws, the owner fails. If the scope closes first, the task is interrupted, and
   * a late result is closed if it is {@link AutoCloseable}.
   */
  <T> Cancellable background(Callable<T> task, Consumer<? super T> onResult);

  /**
   * Gives this scene its own controls, which turn buttons and axes into actions. Groups have none.
   */
  void controls(Controls controls);

  /**
   * Gives this scene's canvas, nodes and pointer a fixed size, scaled to fit between bars in the
   * window, or in the {@linkplain GameOptions#withLogicalSize whole game's} size. Groups have none.
   */
  void logicalSize(float width, float height);

  /**
   * Hides the pointer and keeps it in the window, or lets it go. It is captured only while this
   * scene is on top. Its {@linkplain dev.sceneflow.runtime.input.Input#pointerDeltaX movement} then
   * meets no edge, and it is on no node. Groups have none.
   */
  default void capturePointer(boolean capture) {
    throw new UnsupportedOperationException(getClass().getName() + " cannot capture the pointer.");
  }

  /** Off-heap memory that is released in one step, after all else in this scope. */
  Arena arena();

  /**
   * The root of this scene's nodes, which are drawn after its {@code @OnRender} hooks. Groups have
   * none.
   */
  Node root();
}

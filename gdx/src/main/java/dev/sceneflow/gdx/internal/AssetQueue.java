package dev.sceneflow.gdx.internal;

import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.TimeUtils;
import com.badlogic.gdx.utils.async.ThreadUtils;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.SceneScope;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** The assets that one scope asked an {@code AssetManager} for. They load one after another. */
final class AssetQueue {
  /** Half a frame at 60 Hz. */
  private static final int MILLIS_PER_FRAME = 8;

  private final Class<?> owner;
  private final Queue<Wanted> waiting = new ConcurrentLinkedQueue<>();
  private int loaded;
  private float progress;

  AssetQueue(Class<?> owner) {
    this.owner = owner;
  }

  /** Any thread may ask. The manager hears of it on the game thread. */
  void add(SceneScope scope, AssetManager manager, AssetDescriptor<?> asset) {
    waiting.add(scope.own(new Wanted(manager, asset)));
  }

  boolean isEmpty() {
    return waiting.isEmpty();
  }

  /** It never falls, even if a worker asks for more. */
  float progress() {
    return waiting.isEmpty() ? 1 : progress;
  }

  void loadSome() {
    long deadline = TimeUtils.millis() + MILLIS_PER_FRAME;
    while (!waiting.isEmpty() && TimeUtils.millis() < deadline) {
      step();
    }
  }

  void loadAll() {
    while (!waiting.isEmpty()) {
      step();
    }
  }

  private void step() {
    if (waiting.element().step()) {
      waiting.remove();
      loaded++;
      progress = Math.max(progress, (float) loaded / (loaded + waiting.size()));
    } else {
      // The manager's own thread is reading or decoding.
      ThreadUtils.yield();
    }
  }

  /** One count on an asset of a manager. */
  private final class Wanted implements AutoCloseable {
    private final AssetManager manager;
    private final AssetDescriptor<?> asset;
    private boolean asked;
    private boolean held;
    private int countBefore;

    Wanted(AssetManager manager, AssetDescriptor<?> asset) {
      this.manager = manager;
      this.asset = asset;
    }

    /** An asset that is loaded already is counted only once the manager's queue has come to it. */
    boolean step() {
      try {
        if (!asked) {
          countBefore = count();
          manager.load(asset);
          asked = true;
        }
        if (!manager.update() && count() <= countBefore) {
          return false;
        }
      } catch (GdxRuntimeException e) {
        // If it is still queued, the manager has failed on a file that came first.
        asked &= manager.contains(asset.fileName);
        throw failure(
            (asked ? "another file in the manager's queue failed first. " : "") + rootMessage(e),
            e);
      }
      asked = false;
      held = manager.isLoaded(asset);
      if (!held) {
        throw failure(
            "the manager's error listener has the cause",
            new GdxRuntimeException(asset.toString()));
      }
      return true;
    }

    @Override
    public void close() {
      try {
        // Cancelled halfway, a manager would keep the asset's dependencies for good.
        while (asked && !step()) {
          ThreadUtils.yield();
        }
      } catch (AssetException unwanted) {
        return;
      }
      if (held && manager.isLoaded(asset)) {
        manager.unload(asset.fileName);
      }
    }

    private int count() {
      return manager.isLoaded(asset) ? manager.getReferenceCount(asset.fileName) : 0;
    }

    private AssetException failure(String reason, Throwable cause) {
      return new AssetException(
          owner.getSimpleName()
              + " cannot load the "
              + asset.type.getSimpleName()
              + " \""
              + asset.fileName
              + "\": "
              + reason,
          cause);
    }
  }

  private static String rootMessage(Throwable thrown) {
    return thrown.getCause() == null
        ? String.valueOf(thrown.getMessage())
        : rootMessage(thrown.getCause());
  }
}

package dev.sceneflow.gdx.internal;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Gives each scene a {@code glViewport} of its own. A libGDX screen may set it in {@code resize}
 * alone, which holds only while no other screen draws.
 */
final class Viewports {
  private @Nullable Slot current;
  private int resizes;

  /** Costs nothing while only one scene runs. */
  void turnTo(Slot next) {
    if (next == current) {
      return;
    }
    if (current != null) {
      Gdx.gl.glGetIntegerv(GL20.GL_VIEWPORT, current.bounds);
      current.resizes = resizes;
    }
    current = next;
    IntBuffer bounds = next.bounds;
    if (next.resizes == resizes) {
      Gdx.gl.glViewport(bounds.get(0), bounds.get(1), bounds.get(2), bounds.get(3));
    } else {
      Gdx.gl.glViewport(
          0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
    }
  }

  /** Gives every scene the whole window again, as a backend does when that is resized. */
  void reset() {
    current = null;
    resizes++;
  }

  /** One scene's viewport, while it is another's turn. */
  static final class Slot {
    private final IntBuffer bounds =
        ByteBuffer.allocateDirect(64).order(ByteOrder.nativeOrder()).asIntBuffer();
    private int resizes = -1;
  }
}

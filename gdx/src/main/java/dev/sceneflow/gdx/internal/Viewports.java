package dev.sceneflow.gdx.internal;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.IntBuffer;

/**
 * Gives each scene a {@code glViewport} of its own. A libGDX screen may set it in {@code resize}
 * alone, which holds only while no other screen draws.
 */
final class Viewports {
  /** What the backend or the game itself has set, and each scene starts with. */
  private final Slot games = new Slot();

  private Slot current = games;
  private int generation;
  private boolean justResized;

  /** Costs nothing while only one scene runs. */
  void turnTo(Slot next) {
    if (next == current) {
      return;
    }
    keep(current);
    current = next;
    IntBuffer bounds = (next.generation == generation ? next : games).bounds;
    Gdx.gl.glViewport(bounds.get(0), bounds.get(1), bounds.get(2), bounds.get(3));
  }

  /** The backend has set a new one, which every scene starts from again. */
  void resize(Runnable tellScreens) {
    generation++;
    current = games;
    keep(games);
    tellScreens.run();
    turnTo(games);
    justResized = true;
  }

  /** A game's {@code resize} may set one after the screens have, and then has the last word. */
  void beginFrame() {
    if (justResized && current == games) {
      int[] before = new int[games.bounds.capacity()];
      games.bounds.duplicate().get(before);
      keep(games);
      if (!games.bounds.equals(IntBuffer.wrap(before))) {
        generation++;
      }
    }
    justResized = false;
  }

  private void keep(Slot slot) {
    Gdx.gl.glGetIntegerv(GL20.GL_VIEWPORT, slot.bounds);
    slot.generation = generation;
  }

  /** One scene's viewport, while it is another's turn. */
  static final class Slot {
    private final IntBuffer bounds = BufferUtils.newIntBuffer(16);
    private int generation = -1;
  }
}

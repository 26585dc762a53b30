package dev.sceneflow.benchmarks.jmh;

import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.SceneState;
import java.util.Random;

/** Actors that all keep moving across a square, and come back in at its other side. */
public final class Crowd {
  private final Entity[] actors;
  private final float[] speedsX;
  private final float[] speedsY;
  private final float side;
  private long crossings;

  /** Spawns {@code count} of them, spread evenly. */
  public Crowd(SceneState state, int count, float side) {
    this.side = side;
    actors = new Entity[count];
    speedsX = new float[count];
    speedsY = new float[count];
    Random random = new Random(7);
    for (int i = 0; i < count; i++) {
      actors[i] = state.spawn("actor", random.nextFloat(side), random.nextFloat(side));
      actors[i].radius(0.5f);
      speedsX[i] = random.nextFloat(-5, 5);
      speedsY[i] = random.nextFloat(-5, 5);
    }
    state.onEnter((trigger, actor) -> crossings++);
    state.onLeave((trigger, actor) -> crossings++);
  }

  /** Moves each by its own speed. */
  public void move(float seconds) {
    for (int i = 0; i < actors.length; i++) {
      Entity actor = actors[i];
      actor.moveTo(wrap(actor.x() + speedsX[i] * seconds), wrap(actor.y() + speedsY[i] * seconds));
    }
  }

  /** Fails a run in which the triggers had no work. */
  public void requireCrossings() {
    if (crossings < actors.length) {
      throw new IllegalStateException("Only " + crossings + " actors crossed a trigger's edge.");
    }
  }

  private float wrap(float coordinate) {
    if (coordinate < 0) {
      return coordinate + side;
    }
    return coordinate > side ? coordinate - side : coordinate;
  }
}

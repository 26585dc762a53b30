package dev.sceneflow.sample.play;

import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.Role;
import dev.sceneflow.runtime.world.SceneState;
import dev.sceneflow.sample.settings.Move;
import org.joml.Vector3fc;

/** The player's entity, and its sword. */
public final class Hero {
  static final float REACH = 1.7f;

  private static final float SPEED = 5.5f;
  private static final float SWING_SECONDS = 0.2f;
  private static final float REST_SECONDS = 0.25f;

  final Entity body;
  boolean facesLeft;
  boolean isWalking;
  private float sinceSwing = SWING_SECONDS + REST_SECONDS;

  /** Puts the hero on the object with the id {@code entrance}. */
  public Hero(SceneState state, String entrance) {
    Entity start = state.entity(entrance);
    // Only a PLAYER fires the transitions of the triggers that it walks into.
    body = state.spawn("hero", start.x(), start.y()).radius(0.3f).role(Role.PLAYER);
    facesLeft = start.properties().getBoolean("facesLeft", false);
  }

  /** Where the hero stands, in the units of the place. */
  public Vector3fc position() {
    return body.position();
  }

  /** Puts the hero back where a save had them. */
  public void placeAt(float x, float y) {
    body.moveTo(x, y);
  }

  /** Walks and swings as the player asks. */
  public void update(float seconds, Input input) {
    float dx = input.value(Move.RIGHT) - input.value(Move.LEFT);
    float dy = input.value(Move.DOWN) - input.value(Move.UP);
    float stride = SPEED * seconds / Math.max(1, (float) Math.hypot(dx, dy));
    body.walk(dx * stride, dy * stride);
    isWalking = dx != 0 || dy != 0;
    facesLeft = dx == 0 ? facesLeft : dx < 0;

    sinceSwing += seconds;
    if (input.pressed(Move.SWING) && sinceSwing >= SWING_SECONDS + REST_SECONDS) {
      sinceSwing = 0;
    }
  }

  boolean isSwinging() {
    return swing() < 1;
  }

  /** How far round the sword has come, from 0 to 1. */
  float swing() {
    return sinceSwing / SWING_SECONDS;
  }
}

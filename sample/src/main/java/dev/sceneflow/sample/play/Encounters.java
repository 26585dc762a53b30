package dev.sceneflow.sample.play;

import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.SceneState;
import dev.sceneflow.sample.rules.Rules;
import java.util.List;
import org.joml.Vector3fc;

/** Moves the monsters, and tells the rules what the hero runs into. */
public final class Encounters {
  private static final float TOUCH = 0.8f;

  private final SceneState state;
  private final Hero hero;
  private final Rules rules;
  private float time;

  /** Starts a visit, without the coins that were found on earlier ones. */
  public Encounters(SceneState state, Hero hero, Rules rules) {
    this.state = state;
    this.hero = hero;
    this.rules = rules;
    state.entities("coin").stream()
        .filter(coin -> rules.isFound(coin.id()))
        .forEach(Entity::remove);
  }

  /** Lets time pass. */
  public void update(float seconds) {
    time += seconds;
    for (Entity entity : state.entities()) {
      if (entity.properties().has("patrol")) {
        patrol(entity);
        if (hero.isSwinging() && entity.distanceTo(hero.body) < Hero.REACH) {
          rules.monsterSlain();
          entity.remove();
          continue;
        }
      }
      if (entity.distanceTo(hero.body) < TOUCH) {
        touch(entity);
      }
    }
  }

  private void patrol(Entity monster) {
    List<Vector3fc> ends = monster.properties().getVectors("patrol");
    Vector3fc from = ends.get(0);
    Vector3fc to = ends.get(1);
    double turns = time / monster.properties().getFloat("seconds");
    float along = (float) (1 - Math.cos(2 * Math.PI * turns)) / 2;
    monster.moveTo(from.x() + (to.x() - from.x()) * along, from.y() + (to.y() - from.y()) * along);
  }

  private void touch(Entity entity) {
    switch (entity.type()) {
      case "slime", "bat", "bramble" -> rules.hazardTouched();
      case "ember" -> rules.emberFound();
      case "coin" -> {
        rules.coinFound(entity.id());
        entity.remove();
      }
      default -> {}
    }
  }
}

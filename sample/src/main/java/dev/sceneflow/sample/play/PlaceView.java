package dev.sceneflow.sample.play;

import dev.sceneflow.runtime.Progress;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.SceneState;
import dev.sceneflow.sample.art.Backdrop;
import dev.sceneflow.sample.art.Sprite;
import dev.sceneflow.sample.ui.Theme;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Draws a place and all who are in it. */
public final class PlaceView {
  private static final Color SHADOW = Color.BLACK.withAlpha(0.25f);

  private final SceneState state;
  private final Image backdrop;
  private final Image darkness;
  private final Map<String, Image> spritesByType = new HashMap<>();

  /** Paints the art, which is slow: call it from {@code @OnPrepare}. */
  public PlaceView(SceneState state, SceneScope scope, Progress progress) {
    this.state = state;
    darkness = Backdrop.darkness(scope);
    backdrop = Backdrop.paint(state.definition(), scope, progress);
    for (Sprite sprite : Sprite.values()) {
      spritesByType.put(sprite.name().toLowerCase(Locale.ROOT), sprite.paint(scope));
    }
  }

  /** Draws one frame, in pixels of art. */
  public void draw(Canvas canvas, Hero hero, Hud hud) {
    canvas.save().scale(Theme.ZOOM, Theme.ZOOM).image(backdrop, 0, 0);
    List<Entity> farFirst = new ArrayList<>(state.entities());
    farFirst.sort(Comparator.comparingDouble(Entity::y));
    for (Entity entity : farFirst) {
      Image sprite = spritesByType.get(entity.type());
      if (sprite != null) {
        moveTo(canvas.save(), entity);
        if (entity.equals(hero.body)) {
          drawHero(canvas, sprite, hero, hud);
        } else {
          boolean isStill = entity.type().equals("bramble") || entity.type().equals("elder");
          drawSprite(canvas, sprite, isStill ? 0 : hop(hud.time() * 4 + entity.y()));
        }
        canvas.restore();
      }
    }
    float dark = Math.max(hud.darkness(), state.definition().properties().getFloat("darkness", 0));
    if (dark > 0) {
      moveTo(canvas, hero.body);
      canvas.opacity(dark).image(darkness, -darkness.width() / 2f, -darkness.height() / 2f);
    }
    canvas.restore();
  }

  private static void drawHero(Canvas canvas, Image sprite, Hero hero, Hud hud) {
    canvas.scale(hero.facesLeft ? -1 : 1, 1);
    drawSprite(
        canvas.save().opacity(hud.isBlinking() ? 0.3f : 1),
        sprite,
        hero.isWalking ? hop(hud.time() * 11) : 0);
    canvas.restore();
    if (hero.isSwinging()) {
      float tip = Hero.REACH * Backdrop.UNIT;
      canvas.translate(0, -4).rotate((float) (2 * Math.PI * hero.swing() - Math.PI / 2));
      canvas.color(Theme.TEXT.withAlpha(0.35f));
      canvas.polygon(5, 0, tip, 0, tip * 0.87f, -tip * 0.5f, tip * 0.5f, -tip * 0.87f, 4, -4);
      canvas.color(Theme.TEXT).polygon(5, -1, tip - 2, -1, tip, 0, tip - 2, 1, 5, 1);
    }
  }

  private static void drawSprite(Canvas canvas, Image sprite, float lift) {
    float half = Math.floorDiv(sprite.width(), 2);
    canvas.color(SHADOW).rect(-half, 1, sprite.width(), 3, 1.5f);
    canvas.image(sprite, -half, 3 - sprite.height() - lift);
  }

  /** Goes to the nearest whole unit of the scene, which keeps the sprites' pixels square. */
  private static void moveTo(Canvas canvas, Entity entity) {
    float zoom = Theme.ZOOM;
    canvas.translate(
        Math.round(entity.x() * Backdrop.UNIT * zoom) / zoom,
        Math.round(entity.y() * Backdrop.UNIT * zoom) / zoom);
  }

  private static float hop(float phase) {
    return Math.round(1.6 * Math.abs(Math.sin(phase)));
  }
}

package dev.sceneflow.forage;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.annotations.TransitionKind;
import dev.sceneflow.gdx.GdxScope;
import dev.sceneflow.gdx.SceneScreen;
import dev.sceneflow.runtime.SceneScope;

/** Polls {@code Gdx.input}, and draws with a {@code SpriteBatch}. */
@Scene
@Transition(to = Pause.class, kind = TransitionKind.PUSH)
@Transition(to = Won.class, effect = Effect.CROSSFADE)
final class Level extends SceneScreen {
  static final String SHEET = "sprites.png";

  private static final int TILE = 16;

  final Meadow meadow = new Meadow();
  private final Viewport viewport = new FitViewport(Meadow.WIDTH, Meadow.HEIGHT);
  private final Vector2 heading = new Vector2();
  private final Kit kit;
  private final LevelNavigator navigator;
  private boolean facesLeft;
  private float seconds;

  Level(Kit kit, SceneScope scope, LevelNavigator navigator) {
    this.kit = kit;
    this.navigator = navigator;
    // There by show(), and unloaded with this visit.
    GdxScope.of(scope).load(kit.assets, SHEET, Texture.class);
  }

  @Override
  public void resize(int width, int height) {
    viewport.update(width, height, true);
  }

  @Override
  public void render(float delta) {
    seconds += delta;
    steer();
    meadow.walk(heading, delta);
    if (meadow.berries.isEmpty()) {
      navigator.toWon(Math.round(seconds));
    } else if (Gdx.input.isKeyJustPressed(Keys.ESCAPE) || Gdx.input.isKeyJustPressed(Keys.BACK)) {
      navigator.toPause();
    }
    draw(kit.assets.get(SHEET));
  }

  @Override
  public void pause() {
    navigator.toPause();
  }

  private void steer() {
    if (Gdx.input.isTouched()) {
      viewport.unproject(heading.set(Gdx.input.getX(), Gdx.input.getY())).sub(meadow.hedgehog);
    } else {
      heading.set(axis(Keys.LEFT, Keys.RIGHT), axis(Keys.DOWN, Keys.UP));
    }
    heading.limit(1);
    facesLeft = heading.x == 0 ? facesLeft : heading.x < 0;
  }

  private static int axis(int less, int more) {
    return (Gdx.input.isKeyPressed(more) ? 1 : 0) - (Gdx.input.isKeyPressed(less) ? 1 : 0);
  }

  private void draw(Texture sheet) {
    // The batch is shared with the overlay, which sets both.
    kit.batch.setProjectionMatrix(viewport.getCamera().combined);
    kit.batch.setColor(Color.WHITE);
    kit.batch.begin();
    for (int x = 0; x < Meadow.WIDTH; x++) {
      for (int y = 0; y < Meadow.HEIGHT; y++) {
        Picture ground = (x * 7 + y * y * 3) % 11 == 0 ? Picture.FLOWERS : Picture.GRASS;
        draw(sheet, Meadow.isHedge(x, y) ? Picture.HEDGE : ground, x + 0.5f, y + 0.5f);
      }
    }
    meadow.berries.forEach(berry -> draw(sheet, Picture.BERRY, berry.x, berry.y));
    draw(sheet, Picture.HEDGEHOG, meadow.hedgehog.x, meadow.hedgehog.y);
    kit.batch.end();
  }

  private void draw(Texture sheet, Picture picture, float x, float y) {
    boolean flip = picture == Picture.HEDGEHOG && facesLeft;
    kit.batch.draw(sheet, x - 0.5f, y - 0.5f, 1, 1, picture.left, 0, TILE, TILE, flip, false);
  }

  /** The tiles of the sheet. */
  private enum Picture {
    GRASS(0),
    FLOWERS(1),
    HEDGE(2),
    BERRY(3),
    HEDGEHOG(4);

    final int left;

    Picture(int column) {
      left = column * TILE;
    }
  }
}

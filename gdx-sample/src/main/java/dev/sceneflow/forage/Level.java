package dev.sceneflow.forage;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.maps.tiled.BaseTiledMapLoader;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.sceneflow.annotations.Arg;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.TiledMaps;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.annotations.TransitionKind;
import dev.sceneflow.gdx.GdxScope;
import dev.sceneflow.gdx.SceneScreen;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.Role;
import dev.sceneflow.runtime.world.SceneState;

/** Plays each map in {@code maps/}. libGDX draws it, and SceneFlow has its hedges and its doors. */
@Scene(group = Basket.class, definitions = "maps")
@TiledMaps(solid = "Hedges", doors = @TiledMaps.Door(type = "door", transition = "travel"))
@Transition(to = Level.class, name = "travel", effect = Effect.CROSSFADE, effectMillis = 250)
@Transition(to = Pause.class, kind = TransitionKind.PUSH)
@Transition(to = Won.class, effect = Effect.CROSSFADE)
final class Level extends SceneScreen {
  static final String SHEET = "sprites.png";
  private static final int TILE = 16;
  private static final int WIDTH = 20 * TILE;
  private static final int HEIGHT = 12 * TILE;
  private static final int BERRY = 3 * TILE;
  private static final int HEDGEHOG = 4 * TILE;
  private static final float SPEED = 6f * TILE;

  final Entity hedgehog;
  private final OrthographicCamera camera = new OrthographicCamera();
  private final Viewport viewport = new FitViewport(WIDTH, HEIGHT, camera);
  private final Vector2 heading = new Vector2();
  private final OrthogonalTiledMapRenderer renderer;
  private final LevelDefinition place;
  private final SceneState state;
  private final Basket basket;
  private final Kit kit;
  private final LevelNavigator navigator;
  private boolean facesLeft;

  Level(
      @Arg LevelDefinition place,
      @Arg(entrance = true) String at,
      SceneState state,
      Basket basket,
      Kit kit,
      SceneScope scope,
      LevelNavigator navigator) {
    this.place = place;
    this.state = state;
    this.basket = basket;
    this.kit = kit;
    this.navigator = navigator;
    BaseTiledMapLoader.Parameters project = new BaseTiledMapLoader.Parameters();
    project.projectFilePath = "maps/forage.tiled-project";
    // There by show(), and unloaded with this visit.
    GdxScope.of(scope)
        .load(kit.assets, SHEET, Texture.class)
        .load(
            kit.assets, new AssetDescriptor<>(state.definition().file(), TiledMap.class, project));
    renderer = new OrthogonalTiledMapRenderer(null, kit.batch);
    Entity entrance = state.entity(at);
    hedgehog = state.spawn("hedgehog", entrance.x(), entrance.y()).radius(5).role(Role.PLAYER);
    state.entities("berry").stream()
        .filter(berry -> basket.berries.contains(place + berry.id()))
        .forEach(Entity::remove);
  }

  @Override
  public void show() {
    renderer.setMap(kit.assets.get(state.definition().file()));
  }

  @Override
  public void resize(int width, int height) {
    viewport.update(width, height, true);
  }

  @Override
  public void render(float delta) {
    basket.seconds += delta;
    steer();
    hedgehog.walk(heading.x * SPEED * delta, -heading.y * SPEED * delta);
    for (Entity berry : state.entities("berry")) {
      if (berry.distanceTo(hedgehog) < 11) {
        basket.berries.add(place + berry.id());
        berry.remove();
      }
    }
    if (basket.berries.size() == Basket.FULL) {
      navigator.toWon(Math.round(basket.seconds));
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
      viewport.unproject(heading.set(Gdx.input.getX(), Gdx.input.getY()));
      heading.sub(hedgehog.x(), up(hedgehog)).scl(1f / TILE);
    } else {
      heading.set(axis(Keys.LEFT, Keys.RIGHT), axis(Keys.DOWN, Keys.UP));
    }
    heading.limit(1);
    facesLeft = heading.x == 0 ? facesLeft : heading.x < 0;
  }

  private static int axis(int less, int more) {
    return (Gdx.input.isKeyPressed(more) ? 1 : 0) - (Gdx.input.isKeyPressed(less) ? 1 : 0);
  }

  /** Tiled's y points down, and libGDX's up. */
  private static float up(Entity entity) {
    return HEIGHT - entity.y();
  }

  private void draw(Texture sheet) {
    // The batch is shared with the overlay, which sets its colour and its matrix.
    kit.batch.setColor(Color.WHITE);
    renderer.setView(camera);
    renderer.render();
    kit.batch.begin();
    state.entities("berry").forEach(berry -> draw(sheet, BERRY, berry, false));
    draw(sheet, HEDGEHOG, hedgehog, facesLeft);
    kit.batch.end();
  }

  private void draw(Texture sheet, int left, Entity at, boolean flip) {
    kit.batch.draw(
        sheet,
        at.x() - TILE / 2f,
        up(at) - TILE / 2f,
        TILE,
        TILE,
        left,
        0,
        TILE,
        TILE,
        flip,
        false);
  }
}

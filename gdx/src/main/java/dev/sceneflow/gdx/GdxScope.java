package dev.sceneflow.gdx;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.utils.Disposable;
import dev.sceneflow.gdx.internal.Guest;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.internal.scope.Scope;

/**
 * A {@link SceneScope} in libGDX's terms. All that it is given is let go with that scope, newest
 * first, after {@code dispose()}.
 */
public final class GdxScope {
  private final SceneScope scope;
  private final Guest owner;

  private GdxScope(SceneScope scope, Guest owner) {
    this.scope = scope;
    this.owner = owner;
  }

  /**
   * Adapts the scope of a scene, layer or group.
   *
   * @throws IllegalArgumentException if libGDX is not that game's host
   */
  public static GdxScope of(SceneScope scope) {
    if (requireNonNull(scope, "scope") instanceof Scope ours
        && ours.host() instanceof Guest owner) {
      return new GdxScope(scope, owner);
    }
    throw new IllegalArgumentException(
        "This scope is not of a game in libGDX. Play it in a SceneFlowGame, or give a test's HeadlessGame or"
            + " FlowWalk a HeadlessGdx as its host.");
  }

  /** Disposes of {@code resource} with the scope. Any thread may call it. */
  public <T extends Disposable> T own(T resource) {
    scope.own(resource::dispose);
    return resource;
  }

  /**
   * Gives {@code processor} the events of every frame in which the owner has input. Processors hear
   * in the order added, until one returns true, and before that of {@code
   * Gdx.input.setInputProcessor}. What a layer's processor handles is consumed. For the game
   * thread. Groups have no input.
   */
  public <T extends InputProcessor> T input(T processor) {
    owner.attach(scope, requireNonNull(processor, "processor"));
    return processor;
  }

  /** Like {@link #load(AssetManager, AssetDescriptor...)}, for one asset with no parameters. */
  public GdxScope load(AssetManager manager, String file, Class<?> type) {
    return load(manager, new AssetDescriptor<>(file, type));
  }

  /**
   * Loads assets through {@code manager}, to {@code get} from it, and unloads them with the scope.
   *
   * <p>Asked for in a scene's constructor or {@code @OnPrepare}, they load on the game thread a
   * little each frame, as {@code Loading.progress()} shows, and are there by {@code @OnLoad} and
   * {@code show()}. Asked for later, they load at once. One that fails throws an {@link
   * dev.sceneflow.runtime.AssetException}, as a failure of the owner.
   */
  public GdxScope load(AssetManager manager, AssetDescriptor<?>... assets) {
    requireNonNull(manager, "manager");
    for (AssetDescriptor<?> asset : assets) {
      owner.load(scope, manager, requireNonNull(asset, "asset"));
    }
    return this;
  }
}

package dev.sceneflow.gdx.internal;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.Screen;
import com.badlogic.gdx.assets.AssetDescriptor;
import com.badlogic.gdx.assets.AssetManager;
import dev.sceneflow.gdx.Finger;
import dev.sceneflow.gdx.internal.input.SceneInput;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.HostHooks;
import dev.sceneflow.runtime.internal.code.UserCode;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** libGDX's side of one scene, layer or group: its input, viewport and assets, and its screen. */
public final class Guest implements HostHooks {
  private static final Hook PROCESSOR = new Hook("an InputProcessor");
  private static final Hook ASSETS = new Hook("the loading of its assets");

  final SceneInput input;
  final Viewports.Slot viewport = new Viewports.Slot();

  private final GdxHost host;
  private final AssetQueue assets;
  private @Nullable Object instance;
  private @Nullable UserCode code;
  private @Nullable ScreenCalls screen;
  private boolean isScene;
  private volatile boolean loaded;

  Guest(GdxHost host, Class<?> owner, SceneInput input) {
    this.host = host;
    this.input = input;
    this.assets = new AssetQueue(owner);
  }

  public void attach(SceneScope scope, InputProcessor processor) {
    scope.subscribe(processor, input::attach, input::detach);
  }

  public void load(SceneScope scope, AssetManager manager, AssetDescriptor<?> asset) {
    if (!loaded) {
      assets.add(scope, manager, asset);
      return;
    }
    // Only the game thread may subscribe, or load from now on.
    scope.subscribe(asset, wanted -> assets.add(scope, manager, wanted), wanted -> {});
    assets.loadAll();
  }

  @Override
  public void constructed(Object made, UserCode calls) {
    instance = made;
    code = calls;
    screen = made instanceof Screen asScreen ? new ScreenCalls(asScreen, calls) : null;
  }

  @Override
  public boolean prepare() {
    if (!assets.isEmpty()) {
      requireNonNull(code).run(ASSETS, host.waitsForAssets() ? assets::loadAll : assets::loadSome);
    }
    return assets.isEmpty();
  }

  @Override
  public float progress() {
    return assets.progress();
  }

  /** Hooks are constants, and this is asked several times a frame. */
  @Override
  @SuppressWarnings("ReferenceEquality")
  public void enter(Hook hook) {
    host.calls().enter(this);
    if (hook == Hook.LOAD) {
      loaded = true;
      // A group or a layer has no frames in which to prepare.
      assets.loadAll();
    } else if (hook == Hook.SHOW) {
      isScene = true;
      host.bringToFront(this);
      showScreen();
    } else if (hook == Hook.RENDER && screen != null) {
      // It may have come to light again beneath an overlay.
      showScreen();
      screen.render();
    } else if (hook == Hook.SUSPEND) {
      withScreen(ScreenCalls::pause);
    } else if (hook == Hook.RESUME) {
      withScreen(ScreenCalls::resume);
    } else if (hook == Hook.UNLOAD) {
      withScreen(ScreenCalls::hide);
    }
  }

  @Override
  public void threw() {
    host.calls().threw();
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  public void leave(Hook hook) {
    if (hook == Hook.UNLOAD) {
      withScreen(ScreenCalls::dispose);
    }
    host.calls().leave();
  }

  @Override
  public InputEvent hear(InputEvent event, Input heard, Viewport place) {
    input.follow(heard, place);
    requireNonNull(code)
        .run(
            PROCESSOR,
            () -> {
              if (input.tell(event)) {
                heard.consume();
              }
            });
    return event instanceof Finger finger
        ? new Finger(
            finger.index(),
            finger.phase(),
            (finger.x() - place.x()) / place.scale(),
            (finger.y() - place.y()) / place.scale())
        : event;
  }

  @Override
  public void update(float seconds, Input current, Viewport place) {
    input.follow(current, place);
    if (input.missedRelease()) {
      requireNonNull(code).run(PROCESSOR, input::tellMissedReleases);
    }
    if (screen != null) {
      screen.update(seconds);
    }
  }

  /** A navigator that is kept for ever leads here, so this lets go of the game's objects. */
  @Override
  public void ended() {
    withScreen(ScreenCalls::dispose);
    input.setInputProcessor(null);
    instance = null;
    screen = null;
    host.forget(this);
  }

  @Nullable Object instance() {
    return instance;
  }

  /** Whether it has been on top of the stack, as no layer or group ever is. */
  boolean isScene() {
    return isScene;
  }

  void withScreen(Consumer<ScreenCalls> call) {
    if (screen != null) {
      call.accept(screen);
    }
  }

  private void showScreen() {
    if (screen != null) {
      screen.show(host.width(), host.height());
    }
  }
}

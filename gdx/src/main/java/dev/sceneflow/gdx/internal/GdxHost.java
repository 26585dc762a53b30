package dev.sceneflow.gdx.internal;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.InputProcessor;
import dev.sceneflow.gdx.internal.graphics.GdxSurface;
import dev.sceneflow.gdx.internal.input.BackendListener;
import dev.sceneflow.gdx.internal.input.PhysicalInput;
import dev.sceneflow.gdx.internal.input.SceneInput;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.internal.code.HostHooks;
import dev.sceneflow.runtime.internal.director.Embedding;
import dev.sceneflow.runtime.internal.director.GameAccess;
import dev.sceneflow.runtime.internal.director.RunningGame;
import dev.sceneflow.runtime.spi.Binding;
import dev.sceneflow.runtime.spi.GroupBinding;
import dev.sceneflow.runtime.spi.SceneBinding;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a game in a window and a game in a test share: the surface, and all that is live on it. */
public final class GdxHost extends GdxSurface implements Embedding {
  private final Input backend = Gdx.input;
  private final PhysicalInput devices = new PhysicalInput();
  private final Viewports viewports = new Viewports();
  private final List<Guest> guests = new ArrayList<>();
  private final Calls calls = new Calls(backend, viewports, this::instances);
  private final boolean waitsForAssets;
  private @Nullable RunningGame game;
  private @Nullable Guest front;

  /** The backend's processor. */
  private InputMultiplexer inlet = new InputMultiplexer();

  private @Nullable InputProcessor gameWide;
  private boolean pointerCaptured;
  private int width = 1;
  private int height = 1;

  /** With {@code waitsForAssets}, loading takes no game time. */
  public GdxHost(boolean waitsForAssets) {
    this.waitsForAssets = waitsForAssets;
  }

  /** Makes the backend's events go to the director. */
  public void listen(Director director) {
    inlet.addProcessor(
        new BackendListener(
            director, devices, backend.isPeripheralAvailable(Input.Peripheral.MultitouchScreen)));
  }

  public PhysicalInput devices() {
    return devices;
  }

  public void resize(Director director, int newWidth, int newHeight) {
    if (newWidth <= 0 || newHeight <= 0) {
      director.resize(0, 0, 1);
      return;
    }
    width = newWidth;
    height = newHeight;
    director.resize(width, height, (float) Gdx.graphics.getBackBufferWidth() / width);
    viewports.resize(() -> withScreens(screen -> screen.resize(width, height)));
  }

  public void frame(Director director, double seconds) {
    if (backend.getInputProcessor() != inlet) {
      adoptProcessor();
    }
    viewports.beginFrame();
    try {
      director.frame(seconds);
    } finally {
      devices.endFrame();
    }
    // Only a change is passed on, so that a screen may catch the cursor itself.
    if (director.isPointerCaptured() != pointerCaptured) {
      pointerCaptured = !pointerCaptured;
      backend.setCursorCatched(pointerCaptured);
    }
  }

  public void pause(Director director) {
    devices.releaseAll();
    director.focus(false);

    director.suspend();
  }

  public void resume(Director director) {
    director.resume();

    director.focus(true);
  }

  /** Whether a change is asked for, under way or on a timer. */
  public boolean needsFrames() {
    return game != null && (!game.isAtRest() || game.access().hasTimerRunning());
  }

  @Override
  public void attach(RunningGame next) {
    game = next;
    gameWide = backend.getInputProcessor() == inlet ? gameWide : backend.getInputProcessor();
    backend.setInputProcessor(inlet);
  }

  @Override
  public HostHooks hooksFor(Binding<?> owner) {
    Class<?> group = owner instanceof GroupBinding ? owner.type() : null;
    Guest guest = new Guest(this, owner.type(), new SceneInput(backend, devices, group));
    if (owner instanceof SceneBinding) {
      guest.input.setInputProcessor(gameWide);
    }
    guests.add(guest);
    return guest;
  }

  /**
   * Hides each screen that this scene keeps from being drawn. One beneath an overlay stays shown.
   */
  void bringToFront(Guest scene) {
    Set<Object> beneath = Collections.newSetFromMap(new IdentityHashMap<>());
    List<GameAccess.LiveScene> stack = requireNonNull(game).access().stackWithVia();
    for (int i = stack.size() - 1; i > 0 && stack.get(i).info().overlay(); i--) {
      beneath.add(stack.get(i - 1).instance());
    }
    for (Guest guest : List.copyOf(guests)) {
      // A retained scene that replaces itself is hidden and shown, as by setScreen.
      boolean stays = guest == scene ? scene != front : beneath.contains(guest.instance());
      if (guest.isScene() && !stays) {
        guest.withScreen(ScreenCalls::hide);
      }
    }
    front = scene;
  }

  void forget(Guest guest) {
    guests.remove(guest);
    if (front == guest) {
      front = null;
    }
  }

  Calls calls() {
    return calls;
  }

  boolean waitsForAssets() {
    return waitsForAssets;
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /**
   * Code that is no scene's, such as a posted runnable, has set a processor on the backend, which
   * the front scene now gets. That code may have kept or wrapped ours, taking it for the scene's,
   * so from now on it is.
   */
  private void adoptProcessor() {
    InputMultiplexer taken = inlet;
    inlet = new InputMultiplexer();
    inlet.setProcessors(taken.getProcessors());
    taken.clear();
    if (front != null) {
      InputProcessor former = front.input.getInputProcessor();
      if (former != null) {
        taken.addProcessor(former);
      }
      front.input.setInputProcessor(backend.getInputProcessor());
    }
    backend.setInputProcessor(inlet);
  }

  private void withScreens(Consumer<ScreenCalls> call) {
    List.copyOf(guests).forEach(guest -> guest.withScreen(call));
  }

  /** The listener too, since many games keep their batch in it. */
  private List<Object> instances() {
    return Stream.concat(
            guests.stream().map(Guest::instance), Stream.of(Gdx.app.getApplicationListener()))
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
  }
}

package dev.sceneflow.runtime.internal.director;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.Arrival;
import dev.sceneflow.runtime.CloseRequest;
import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.Size;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.internal.input.Listener;
import dev.sceneflow.runtime.internal.places.PlaceVisit;
import dev.sceneflow.runtime.internal.scope.Presentation;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.world.SceneState;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One instance of a scene, and its hooks. A retained scene's outlasts several stays on the stack.
 */
final class SceneVisit<S> extends Occupant<S> implements Listener {
  final SceneType sceneType;
  final Departures departures;
  private final SceneBinding<S> binding;
  private @Nullable Object[] arguments;
  private @Nullable Presentation presentation;
  private @Nullable PlaceVisit place;
  private @Nullable List<Object> presses;
  private @Nullable Size knownSize;
  private boolean shown;

  /**
   * The push that made this place on the stack, which a replacement inherits. Null at the bottom.
   */
  @Nullable Request pushedBy;

  /** Game time that no fixed step has used yet. */
  long unsteppedNanos;

  SceneVisit(
      SceneBinding<S> binding,
      SceneType sceneType,
      @Nullable Object[] arguments,
      List<GroupVisit<?>> groups,
      Context context) {
    super(binding, groups, context);
    this.binding = binding;
    this.sceneType = sceneType;
    this.arguments = arguments;
    this.departures = new Departures(this);
  }

  @Override
  public Outcome request(String transition, @Nullable Object... arguments) {
    return departures.request(sceneType.route(transition), arguments, null);
  }

  @Override
  public <R> Outcome requestResult(
      String transition, Consumer<Optional<R>> onResult, @Nullable Object... arguments) {
    return departures.request(sceneType.route(transition), arguments, Request.erase(onResult));
  }

  @Override
  @SuppressWarnings({
    "unchecked",
    "TypeParameterUnusedInFormals",
    "NullAway"
  }) // As null as the navigator's caller made it.
  public <A extends @Nullable Object> A argument(int index) {
    return (A) arguments[index];
  }

  @Override
  public SceneFailure failure() {
    return context.failures.shownOrStandIn(type());
  }

  @Override
  public SceneState state() {
    return requireNonNull(
            place, "The scene was given null for its place. Pass one of its definitions.")
        .state();
  }

  @Override
  Presentation makePresentation() {
    presentation = new Presentation();
    return presentation;
  }

  @Override
  public @Nullable Controls controls() {
    return presentation == null ? null : presentation.controls();
  }

  @Override
  public Viewport viewport() {
    return presentation == null
        ? context.window.viewport()
        : presentation.fit(context.window.viewport());
  }

  @Override
  public @Nullable List<Object> presses() {
    return presses;
  }

  @Override
  public List<Object> pressesForUpdate() {
    if (presses == null) {
      presses = new ArrayList<>();
    }
    return presses;
  }

  @Override
  public void hear(InputEvent event, Input input) {
    try {
      binding.input(instance(), event, input);
    } catch (Throwable thrown) {
      throw failed("@OnInput", thrown);
    }
  }

  @Nullable Object[] arguments() {
    return arguments;
  }

  @Nullable PlaceVisit place() {
    return place;
  }

  void create() {
    context.events.loading(type());
    if (sceneType.hasDefinitions) {
      try {
        place = context.places.open(binding, Arrays.asList(arguments), new Triggers(this));
      } catch (RuntimeException thrown) {
        throw failed("the loading of its definition", thrown);
      }
    }
    construct();
  }

  /** Starts the {@code @OnPrepare} hooks on a worker, if the scene has any. */
  @Nullable Preparation prepare() {
    if (!binding.prepares()) {
      return null;
    }
    S scene = instance();
    SceneScope scope = scope();
    return new Preparation(
        progress -> binding.prepare(scene, scope, progress), context.commons.threads());
  }

  void fitWindow() {
    Size size = context.window.size();
    if (!size.equals(knownSize)) {
      knownSize = size;
      try {
        binding.resize(instance(), size);
      } catch (Throwable thrown) {
        throw failed("@OnResize", thrown);
      }
    }
  }

  void show(@Nullable Class<?> previous, boolean isReturn) {
    fitWindow();
    context.failures.throwIfAny();
    shown = true;
    try {
      binding.show(instance(), new Shown(Optional.ofNullable(previous), isReturn));
    } catch (Throwable thrown) {
      throw failed("@OnShow", thrown);
    }
    if (place != null) {
      place.shown();
    }
    context.events.shown(type());
  }

  void receiveResult(Request push, Optional<?> result) {
    if (push.onResult != null) {
      try {
        push.onResult.accept(result);
      } catch (Throwable thrown) {
        throw failed("the result callback of " + push.route.info, thrown);
      }
    }
  }

  void reactToPointer(Input input) {
    Node root = root();
    if (root != null) {
      try {
        root.react(input);
      } catch (Throwable thrown) {
        throw failed("a node's handler", thrown);
      }
    }
  }

  void fixedUpdate(float seconds, Input input) {
    try {
      binding.fixedUpdate(instance(), seconds, input);
    } catch (Throwable thrown) {
      throw failed("@OnFixedUpdate", thrown);
    }
  }

  void update(float seconds, Input input, Loading loading) {
    try {
      binding.update(instance(), seconds, input, loading);
    } catch (Throwable thrown) {
      throw failed("@OnUpdate", thrown);
    }
  }

  void stepPlace() {
    if (place != null) {
      try {
        place.step();
      } catch (Throwable thrown) {
        throw failed("a trigger", thrown);
      }
    }
  }

  void render(Canvas canvas, float interpolation, Loading loading) {
    try {
      Node root = root();
      if (root == null) {
        binding.render(instance(), canvas, interpolation, loading);
      } else {
        binding.render(instance(), canvas.save(), interpolation, loading);
        root.draw(canvas.restore());
      }
    } catch (Throwable thrown) {
      throw failed("@OnRender", thrown);
    }
  }

  void askToClose(CloseRequest request) {
    try {
      binding.closeRequest(instance(), request);
    } catch (Throwable thrown) {
      throw failed("@OnCloseRequest", thrown);
    }
  }

  void hide() {
    departures.mailbox.close();
    if (!shown) {
      return;
    }
    shown = false;
    try {
      binding.hide(instance());
      Node root = root();
      if (root != null) {
        root.forgetPointer();
      }
    } catch (Throwable thrown) {
      failed("@OnHide", thrown);
    }
  }

  /** A navigator may be kept for ever, so this lets go of all that leads to the user's objects. */
  void unload() {
    hide();
    boolean hadLoaded = isLoaded();
    release();
    if (place != null) {
      place.close();
    }
    if (presentation != null) {
      presentation.clear();
    }
    place = null;
    pushedBy = null;
    arguments = Departures.NO_ARGUMENTS;
    if (hadLoaded) {
      context.events.unloaded(type());
    }
  }

  private @Nullable Node root() {
    return presentation == null ? null : presentation.root();
  }

  private record Shown(Optional<Class<?>> previous, boolean isReturn) implements Arrival {}
}

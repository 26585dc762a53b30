package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Arrival;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.save.Snapshot;
import dev.sceneflow.runtime.save.Snapshots;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Visit;
import dev.sceneflow.runtime.world.SceneState;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One instance of a scene, on its way through the stack. A retained one comes back for several
 * visits.
 */
final class SceneVisit<S> implements Visit {
  private enum State {
    /** Not constructed yet. */
    NEW,
    /** Constructed, and not loaded yet. */
    PREPARING,
    /** Loaded, and about to be shown. */
    LOADED,
    SHOWN,
    /** Beneath another scene, or about to leave. */
    HIDDEN,
    /** Loaded, and off the stack. */
    RETAINED,
    ENDED
  }

  private final SceneType type;
  private final SceneBinding<S> binding;
  private final Lifetime<S> lifetime;
  private final FrameHooks<S> frameHooks;
  private final Mailbox mailbox = new Mailbox();
  private final WaysOut waysOut;
  private final FlowEvents events;
  private final Supplier<SceneFailure> failure;
  private State state = State.NEW;
  private List<@Nullable Object> arguments = List.of();
  private SceneContent content = SceneContent.NONE;

  /**
   * The push that made its place on the stack, which a replacement inherits. Null at the bottom.
   */
  private Request.@Nullable Entering pushedBy;

  SceneVisit(
      SceneType type,
      SceneBinding<S> binding,
      Lifetime<S> lifetime,
      FrameHooks<S> frameHooks,
      Function<Mailbox, WaysOut> waysOut,
      FlowEvents events,
      Supplier<SceneFailure> failure) {
    this.type = type;
    this.binding = binding;
    this.lifetime = lifetime;
    this.frameHooks = frameHooks;
    this.waysOut = waysOut.apply(mailbox);
    this.events = events;
    this.failure = failure;
  }

  SceneType type() {
    return type;
  }

  SceneBinding<S> binding() {
    return binding;
  }

  Lifetime<S> lifetime() {
    return lifetime;
  }

  FrameHooks<S> frameHooks() {
    return frameHooks;
  }

  WaysOut waysOut() {
    return waysOut;
  }

  Mailbox mailbox() {
    return mailbox;
  }

  /** Whether anything may still take the player away from it. */
  boolean hasWayOut() {
    return type.isNavigable() || waysOut.mayFireByItself() || content.hasWayOut();
  }

  List<@Nullable Object> arguments() {
    return arguments;
  }

  SceneContent content() {
    return content;
  }

  Request.@Nullable Entering pushedBy() {
    return pushedBy;
  }

  /**
   * Sets out for the place that {@code push} made, and may ask to leave from now on. Returns the
   * {@code @OnPrepare} hooks that it has started on a worker, if it is new and has any.
   */
  @Nullable Preparation enter(
      List<@Nullable Object> given,
      Request.@Nullable Entering push,
      SceneContent.Opener contents,
      Threads threads) {
    pushedBy = push;
    waysOut.reset(push != null);
    mailbox.openForArrival();
    if (state == State.RETAINED) {
      state = State.LOADED;
      return null;
    }
    advance(State.NEW, State.PREPARING);
    arguments = given;
    events.loading(binding.type());
    lifetime.code().run(Hook.CONTENT, () -> content = contents.open(binding, given));
    lifetime.construct(this);
    S scene = lifetime.instanceIfMade();
    if (scene == null || !binding.prepares()) {
      return null;
    }
    SceneScope scope = scope();
    return new Preparation(
        progress -> () -> binding.prepare(scene, scope, progress), lifetime.code(), threads);
  }

  /** Does nothing for one that was retained. */
  void load() {
    if (state == State.PREPARING) {
      lifetime.load(this);
      state = State.LOADED;
      events.loaded(binding.type());
    }
  }

  /** The scene above it has gone back. */
  void uncover() {
    advance(State.HIDDEN, State.LOADED);
    mailbox.openForArrival();
  }

  void show(Arrival arrival) {
    advance(State.LOADED, State.SHOWN);
    lifetime.code().run(Hook.SHOW, () -> binding.show(lifetime.instance(), arrival));
    content.shown();
    events.shown(binding.type());
  }

  /** Answers a push that this visit asked for. */
  void receiveResult(Request push, Optional<?> result) {
    if (push instanceof Request.Forward declared && declared.onResult() != null) {
      Consumer<Optional<?>> callback = declared.onResult();
      lifetime
          .code()
          .run(
              new Hook("the result callback of " + declared.route().info()),
              () -> callback.accept(result));
    } else if (push instanceof Request.Entering entering
        && entering.route() != null
        && entering.route().onResult() != null) {
      lifetime.answer(entering.route().onResult(), result);
    }
  }

  /** After an update on top: its content may ask to leave, and then its automatic transitions. */
  void lookForWayOut(long nanos) {
    if (content != SceneContent.NONE) {
      lifetime.code().run(Hook.TRIGGERS, content, waysOut, SceneContent::step);
    }
    waysOut.poll(nanos);
  }

  /** Arguments that throw in {@code equals} count as different. */
  boolean hasArguments(List<@Nullable Object> others) {
    return lifetime
        .code()
        .ask(Hook.EQUALS, () -> Arrays.deepEquals(arguments.toArray(), others.toArray()));
  }

  void hide() {
    mailbox.close();
    if (state == State.SHOWN) {
      state = State.HIDDEN;
      lifetime
          .code()
          .attempt(
              Hook.HIDE,
              () -> {
                binding.hide(lifetime.instance());
                frameHooks.forgetPointer();
              });
    }
  }

  /** The push's callback would keep the scene that made it from being collected. */
  void retain() {
    advance(State.HIDDEN, State.RETAINED);
    pushedBy = null;
  }

  /** A navigator may be kept for ever, so this lets go of all that leads to the user's objects. */
  void end() {
    hide();
    boolean hadLoaded = lifetime.isLoaded();
    state = State.ENDED;
    pushedBy = null;
    lifetime.end();
    content.close();
    content = SceneContent.NONE;
    arguments = List.of();
    if (hadLoaded) {
      events.unloaded(binding.type());
    }
  }

  @Override
  public Outcome request(String transition, @Nullable Object... arguments) {
    return waysOut.request(transition, arguments);
  }

  @Override
  public <R> Outcome requestResult(
      String transition, Consumer<Optional<R>> onResult, @Nullable Object... arguments) {
    return waysOut.requestResult(transition, onResult, arguments);
  }

  @Override
  // As null as the navigator's caller made it.
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals", "NullAway"})
  public <A extends @Nullable Object> A argument(int index) {
    return (A) arguments.get(index);
  }

  @Override
  public <G> G group(Class<G> group) {
    return lifetime.group(group);
  }

  @Override
  public <L> L layer(Class<L> layer) {
    return lifetime.layer(layer);
  }

  @Override
  public Outcome restore(Snapshot snapshot) {
    return waysOut.restore(snapshot);
  }

  @Override
  public Snapshots snapshots() {
    return lifetime.snapshots();
  }

  @Override
  public SceneScope scope() {
    return lifetime.scope();
  }

  @Override
  public SceneFailure failure() {
    return failure.get();
  }

  @Override
  public SceneState state() {
    return content.state();
  }

  private void advance(State from, State to) {
    if (state != from) {
      throw new IllegalStateException(
          type.info() + " is " + state + ", and cannot become " + to + ".");
    }
    state = to;
  }
}

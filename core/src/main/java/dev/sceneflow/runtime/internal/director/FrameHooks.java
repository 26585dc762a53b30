package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.CloseRequest;
import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.Size;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.internal.canvas.PenCanvas;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.HostHooks;
import dev.sceneflow.runtime.internal.code.UserCode;
import dev.sceneflow.runtime.internal.input.InputRouter;
import dev.sceneflow.runtime.internal.input.InputTarget;
import dev.sceneflow.runtime.internal.input.LayerInput;
import dev.sceneflow.runtime.internal.scope.Presentation;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.spi.Binding;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of a scene or a layer that frames drive: its size, input, time and drawing. It knows no
 * stack.
 */
final class FrameHooks<S> implements InputTarget {
  private final Binding<S> binding;
  private final Lifetime<S> lifetime;
  private final UserCode code;
  private final Presentation presentation;
  private final StepClock clock;
  private final WindowSize window;
  private final Loading loading;
  private final List<Object> presses = new ArrayList<>();
  private @Nullable Size knownSize;

  FrameHooks(
      Binding<S> binding,
      Lifetime<S> lifetime,
      Presentation presentation,
      StepClock clock,
      WindowSize window,
      Loading loading) {
    this.binding = binding;
    this.lifetime = lifetime;
    this.code = lifetime.code();
    this.presentation = presentation;
    this.clock = clock;
    this.window = window;
    this.loading = loading;
  }

  Lifetime<S> lifetime() {
    return lifetime;
  }

  /** Calls {@code @OnResize}, unless it has heard of this size. */
  void fitWindow() {
    Size size = window.size();
    if (!WindowSize.areEqual(size, knownSize)) {
      knownSize = size;
      code.run(Hook.RESIZE, () -> binding.resize(instance(), size));
    }
  }

  /** Hears the frame's events, and lets the nodes react to them. */
  void takeInput(InputRouter input) {
    if (!input.isQuietFor(this)) {
      code.run(Hook.ROUTING, input, this, InputRouter::dispatch);
    }
    // A node may have moved beneath a still pointer.
    letNodesReact(input.frame());
  }

  /** The same for a layer, which must then give the events back. */
  void takeInput(LayerInput input) {
    code.run(Hook.ROUTING, input, this, LayerInput::borrow);
    letNodesReact(input.router().frame());
  }

  boolean capturesPointer() {
    return presentation.capturesPointer();
  }

  /** Runs the jobs and the fixed steps that are due, and then {@code @OnUpdate}. */
  void update(long nanos, InputRouter input, boolean listening) {
    if (code.host() != HostHooks.NONE) {
      code.host().update(nanos * 1e-9f, listening ? input.frame() : input.silence(), viewport());
    }
    lifetime.advance(nanos);
    clock.advance(nanos);
    while (clock.takeStep()) {
      code.run(
          Hook.FIXED_UPDATE,
          this,
          listening ? input.fixedStep() : input.silence(),
          FrameHooks::callFixedUpdate);
      if (listening) {
        input.endFixedStep();
      }
    }
    code.run(
        Hook.UPDATE, this, listening ? input.frame() : input.silence(), FrameHooks::callUpdate);
  }

  void render(Canvas canvas) {
    code.run(Hook.RENDER, this, canvas, FrameHooks::callRender);
  }

  void askToClose(CloseRequest request) {
    code.run(Hook.CLOSE_REQUEST, () -> binding.closeRequest(instance(), request));
  }

  /** Runs the nodes' handlers, so it belongs inside a call of the scene's code. */
  void forgetPointer() {
    Node root = presentation.root();
    if (root != null) {
      root.forgetPointer();
    }
  }

  @Override
  public @Nullable Controls controls() {
    return presentation.controls();
  }

  @Override
  public Viewport viewport() {
    return presentation.fit(window.viewport());
  }

  @Override
  public List<Object> presses() {
    return presses;
  }

  @Override
  public void hear(InputEvent event, Input input) {
    InputEvent heard = code.host().hear(event, input, viewport());
    code.run(Hook.INPUT, () -> binding.input(instance(), heard, input));
    letNodesReact(input);
  }

  private void letNodesReact(Input input) {
    Node root = presentation.root();
    if (root != null) {
      code.run(Hook.NODES, root, input, Node::react);
    }
  }

  private void callFixedUpdate(Input input) throws Throwable {
    binding.fixedUpdate(instance(), clock.stepSeconds(), input);
  }

  private void callUpdate(Input input) throws Throwable {
    binding.update(instance(), clock.frameSeconds(), input, loading);
  }

  private void callRender(Canvas canvas) throws Throwable {
    Node root = presentation.root();
    int loan = root == null ? 0 : PenCanvas.lend(canvas);
    binding.render(instance(), canvas, clock.interpolation(), loading);
    if (root != null) {
      PenCanvas.takeBack(canvas, loan);
      root.draw(canvas);
    }
  }

  private S instance() {
    return lifetime.instance();
  }
}

package dev.sceneflow.runtime.internal.scope;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.Cancellable;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.code.HostHooks;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.world.Arena;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The {@link SceneScope} of one scene, group or layer. */
public final class Scope implements SceneScope {
  private final Holdings holdings;
  private final AssetLoader assets;
  private final Jobs jobs;
  private final @Nullable Presentation presentation;
  private final Threads threads;

  Scope(
      Holdings holdings,
      AssetLoader assets,
      Jobs jobs,
      @Nullable Presentation presentation,
      Threads threads) {
    this.holdings = holdings;
    this.assets = assets;
    this.jobs = jobs;
    this.presentation = presentation;
    this.threads = threads;
  }

  @Override
  public <T extends AutoCloseable> T own(T resource) {
    holdings.add(Holding.Kind.RESOURCE, resource);
    return resource;
  }

  @Override
  public <L> void subscribe(L listener, Consumer<? super L> add, Consumer<? super L> remove) {
    requireUsable("subscribe");
    requireNonNull(remove, "remove");
    add.accept(listener);
    holdings.add(Holding.Kind.SUBSCRIPTION, () -> remove.accept(listener));
  }

  @Override
  public Image image(String resource) {
    return assets.image(Source.resource(resource));
  }

  @Override
  public Image image(Path file) {
    return assets.image(Source.file(file));
  }

  /** An image in which one colour stands for none. */
  public Image image(Source source, Color transparent) {
    return assets.image(source, transparent);
  }

  @Override
  public Image image(int width, int height, int[] pixels) {
    return assets.image(width, height, pixels);
  }

  @Override
  public Font font(String resource) {
    return assets.font(Source.resource(resource));
  }

  @Override
  public Font font(Path file) {
    return assets.font(Source.file(file));
  }

  @Override
  public ByteBuffer bytes(String resource) {
    return assets.bytes(Source.resource(resource));
  }

  @Override
  public ByteBuffer bytes(Path file) {
    return assets.bytes(Source.file(file));
  }

  @Override
  public Arena arena() {
    return holdings.arena();
  }

  @Override
  public Cancellable after(Duration delay, Runnable action) {
    requireUsable("after");
    return jobs.after(delay, action);
  }

  @Override
  public Cancellable every(Duration period, Runnable action) {
    requireUsable("every");
    return jobs.every(period, action);
  }

  @Override
  public <T> Cancellable background(Callable<T> task, Consumer<? super T> onResult) {
    requireUsable("background");
    return jobs.background(task, onResult);
  }

  @Override
  public void controls(Controls controls) {
    presentation("controls").setControls(requireNonNull(controls, "controls"));
  }

  @Override
  public void logicalSize(float width, float height) {
    presentation("logicalSize").setLogicalSize(width, height);
  }

  @Override
  public void capturePointer(boolean capture) {
    Presentation own = presentation("capturePointer");
    if (own.isOfLayer()) {
      throw new IllegalStateException(
          holdings.owner()
              + " is a layer, and only the top scene can capture the pointer. Call capturePointer() on the scope of a scene.");
    }
    own.setCapturesPointer(capture);
  }

  @Override
  public Node root() {
    return presentation("root").makeRoot();
  }

  /** Runs the timers and delivers the results that are due. */
  public void advance(long nanos) {
    jobs.advance(nanos);
  }

  /** What the host has added to its owner. */
  public HostHooks host() {
    return jobs.code().host();
  }

  public boolean hasBackgroundWork() {
    return jobs.hasBackgroundWork();
  }

  /** All that it holds now. */
  public List<Holding> holdings() {
    return Stream.concat(holdings.list().stream(), jobs.list()).collect(toImmutableList());
  }

  /** Cancels the jobs, and hands all else to {@code closer}, newest first. */
  public void close(Consumer<AutoCloseable> closer) {
    jobs.cancelAll();
    holdings.close(closer);
    if (presentation != null) {
      presentation.clear();
    }
  }

  private Presentation presentation(String method) {
    requireUsable(method);
    if (presentation == null) {
      throw new IllegalStateException(
          holdings.owner()
              + " is a group, so it is not drawn and gets no input. Call "
              + method
              + "() on the scope of a member scene.");
    }
    return presentation;
  }

  private void requireUsable(String method) {
    holdings.requireOpen();
    if (!threads.onGameThread()) {
      threads.requireGameThread("SceneScope." + method + "() of " + holdings.owner());
    }
  }
}

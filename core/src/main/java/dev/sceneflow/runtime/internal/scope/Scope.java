package dev.sceneflow.runtime.internal.scope;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.Cancellable;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.spi.Binding;
import dev.sceneflow.runtime.world.Arena;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The {@link SceneScope} of one scene or group. */
public final class Scope implements SceneScope {
  private final Commons commons;
  private final Holdings holdings;
  private final AssetLoader assets;
  private final Jobs jobs = new Jobs();
  private final @Nullable Presentation presentation;

  /** A group has no presentation. */
  public Scope(Binding<?> owner, Commons commons, @Nullable Presentation presentation) {
    this.commons = commons;
    this.holdings = new Holdings(owner.type().getSimpleName());
    this.assets = new AssetLoader(owner, holdings, commons);
    this.presentation = presentation;
  }

  @Override
  public <T extends AutoCloseable> T own(T resource) {
    holdings.add(resource);
    return resource;
  }

  @Override
  public <L> void subscribe(L listener, Consumer<? super L> add, Consumer<? super L> remove) {
    requireUsable("subscribe");
    requireNonNull(remove, "remove");
    add.accept(listener);
    holdings.add(() -> remove.accept(listener));
  }

  @Override
  public Image image(String resource) {
    return assets.image(Source.resource(resource));
  }

  @Override
  public Image image(Path file) {
    return assets.image(Source.file(file));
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
    return holdings.arena(commons.arenas());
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
    return jobs.add(new BackgroundTask<>(task, onResult, commons));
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
  public Node root() {
    return presentation("root").makeRoot();
  }

  /** Runs the timers and delivers the results that are due. */
  public void advance(long nanos) throws Throwable {
    jobs.advance(nanos);
  }

  public boolean hasBackgroundWork() {
    return jobs.isWorking();
  }

  /** Closes everything, whatever throws. */
  public void close(Consumer<Throwable> onFailure) {
    jobs.cancelAll();
    holdings.close(commons.threads(), onFailure);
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
    if (!commons.threads().onGameThread()) {
      throw commons.threads().wrongThread("SceneScope." + method + "() of " + holdings.owner());
    }
  }
}

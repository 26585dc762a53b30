package dev.sceneflow.runtime.internal.watch;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.Cancellable;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.world.Arena;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.function.Function;

/** A scope that notes what it is given, and charges its timers and tasks to its owner. */
final class WatchedScope implements SceneScope {
  private final SceneScope scope;
  private final WatchedVisit owner;
  private final Inventory inventory;

  WatchedScope(SceneScope scope, WatchedVisit owner) {
    this.scope = scope;
    this.owner = owner;
    this.inventory = owner.inventory;
  }

  @Override
  public <T extends AutoCloseable> T own(T resource) {
    return inventory.add(Inventory.Kind.RESOURCE, scope.own(resource));
  }

  @Override
  public <L> void subscribe(L listener, Consumer<? super L> add, Consumer<? super L> remove) {
    scope.subscribe(listener, add, remove);
    inventory.add(Inventory.Kind.SUBSCRIPTION, new Object());
  }

  @Override
  public Image image(String resource) {
    return inventory.add(Inventory.Kind.IMAGE, scope.image(resource));
  }

  @Override
  public Image image(Path file) {
    return inventory.add(Inventory.Kind.IMAGE, scope.image(file));
  }

  @Override
  public Image image(int width, int height, int[] pixels) {
    return inventory.add(Inventory.Kind.IMAGE, scope.image(width, height, pixels));
  }

  @Override
  public Font font(String resource) {
    return inventory.add(Inventory.Kind.FONT, scope.font(resource));
  }

  @Override
  public Font font(Path file) {
    return inventory.add(Inventory.Kind.FONT, scope.font(file));
  }

  @Override
  public ByteBuffer bytes(String resource) {
    return inventory.addFile(resource, scope.bytes(resource));
  }

  @Override
  public ByteBuffer bytes(Path file) {
    return inventory.addFile(file, scope.bytes(file));
  }

  @Override
  public Arena arena() {
    return inventory.add(Inventory.Kind.ARENA, scope.arena());
  }

  @Override
  public Cancellable after(Duration delay, Runnable action) {
    return job(
        Inventory.Kind.TIMER,
        done ->
            scope.after(
                delay,
                () -> {
                  done.run();
                  owner.run(action::run);
                }));
  }

  @Override
  public Cancellable every(Duration period, Runnable action) {
    return job(Inventory.Kind.TIMER, done -> scope.every(period, () -> owner.run(action::run)));
  }

  @Override
  public <T> Cancellable background(Callable<T> task, Consumer<? super T> onResult) {
    requireNonNull(task, "task");
    requireNonNull(onResult, "onResult");
    List<StackTraceElement> origin = Origins.ofCaller();
    return job(
        Inventory.Kind.TASK,
        done ->
            scope.background(
                () -> compute(task, origin),
                result -> {
                  done.run();
                  owner.run(() -> onResult.accept(result));
                }));
  }

  @Override
  public void controls(Controls controls) {
    scope.controls(controls);
  }

  @Override
  public void logicalSize(float width, float height) {
    scope.logicalSize(width, height);
  }

  @Override
  public Node root() {
    return scope.root();
  }

  private <T> T compute(Callable<T> task, List<StackTraceElement> origin) throws Exception {
    Work.Task running = owner.work.begin("a background task", origin);
    try {
      return owner.call(task::call);
    } finally {
      running.end();
    }
  }

  /** Lists a job until it is cancelled, or calls what {@code start} is handed. */
  private Cancellable job(Inventory.Kind kind, Function<Runnable, Cancellable> start) {
    Object entry = new Object();
    Cancellable job = start.apply(() -> inventory.remove(entry));
    inventory.add(kind, entry);
    return () -> {
      job.cancel();
      inventory.remove(entry);
    };
  }
}

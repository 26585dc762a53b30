package dev.sceneflow.runtime.internal.watch;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.Arrival;
import dev.sceneflow.runtime.CloseRequest;
import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.Progress;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.Size;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.spi.Parameter;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Visit;
import java.net.URL;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A scene's binding, with each call charged to the visit that it is made for. */
final class WatchedScene<S> extends SceneBinding<S> {
  private final SceneBinding<S> binding;
  private final Watch watch;
  private final Map<S, WatchedHooks> live = Collections.synchronizedMap(new IdentityHashMap<>());

  WatchedScene(SceneBinding<S> binding, Watch watch) {
    super(binding.type(), binding.info(), binding.transitions().toArray(new TransitionInfo[0]));
    this.binding = binding;
    this.watch = watch;
  }

  @Override
  public S create(Visit visit) throws Throwable {
    WatchedHooks hooks = new WatchedHooks(watch.open(type(), visit), watch.takeForgiveness());
    AtomicReference<S> made = new AtomicReference<>(standIn());
    hooks.visit.whenClosed(() -> live.remove(made.getAndSet(null)));
    hooks.run(() -> made.set(binding.create(hooks.visit)));
    S scene = requireNonNull(made.get());
    live.put(scene, hooks);
    return scene;
  }

  @Override
  public @Nullable URL resource(String path) {
    return binding.resource(path);
  }

  @Override
  public List<Parameter> parameters() {
    return binding.parameters();
  }

  @Override
  public boolean prepares() {
    return binding.prepares();
  }

  @Override
  public void prepare(S scene, SceneScope scope, Progress progress) throws Throwable {
    // The game may have ended before the worker got here.
    WatchedHooks hooks = live.get(scene);
    if (hooks != null) {
      Work.Task task = hooks.visit.work.begin("an @OnPrepare hook", List.of());
      try {
        hooks.run(() -> binding.prepare(scene, hooks.visit.scope(), progress));
      } finally {
        task.end();
      }
    }
  }

  @Override
  public void load(S scene, Visit visit) throws Throwable {
    WatchedHooks hooks = of(scene);
    hooks.load(() -> binding.load(scene, hooks.visit));
  }

  @Override
  public void resize(S scene, Size size) throws Throwable {
    of(scene).run(() -> binding.resize(scene, size));
  }

  /** The top scene also pays for what no hook covers: nodes' handlers, triggers and results. */
  @Override
  public void show(S scene, Arrival arrival) throws Throwable {
    watch.charge(of(scene).visit);
    of(scene).run(() -> binding.show(scene, arrival));
  }

  @Override
  public void input(S scene, InputEvent event, Input input) throws Throwable {
    of(scene).run(() -> binding.input(scene, event, input));
  }

  @Override
  public void fixedUpdate(S scene, float seconds, Input input) throws Throwable {
    of(scene).run(() -> binding.fixedUpdate(scene, seconds, input));
  }

  @Override
  public void update(S scene, float seconds, Input input, Loading loading) throws Throwable {
    of(scene).run(() -> binding.update(scene, seconds, input, loading));
  }

  @Override
  public void render(S scene, Canvas canvas, float interpolation, Loading loading)
      throws Throwable {
    of(scene).render(() -> binding.render(scene, canvas, interpolation, loading));
  }

  @Override
  public boolean test(S scene, String method) throws Throwable {
    AtomicBoolean answer = new AtomicBoolean();
    of(scene).run(() -> answer.set(binding.test(scene, method)));
    return answer.get();
  }

  @Override
  public void closeRequest(S scene, CloseRequest request) throws Throwable {
    of(scene).run(() -> binding.closeRequest(scene, request));
  }

  @Override
  public void hide(S scene) throws Throwable {
    watch.charge(null);
    of(scene).run(() -> binding.hide(scene));
  }

  @Override
  public void unload(S scene) throws Throwable {
    of(scene).unload(() -> binding.unload(scene));
  }

  private WatchedHooks of(S scene) {
    return requireNonNull(live.get(scene));
  }

  /** Keeps the place of a forgiven scene whose constructor threw. No hook is ever called on it. */
  @SuppressWarnings("unchecked")
  private S standIn() {
    return (S) new Object();
  }
}

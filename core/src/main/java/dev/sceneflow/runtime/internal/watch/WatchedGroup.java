package dev.sceneflow.runtime.internal.watch;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.spi.GroupBinding;
import dev.sceneflow.runtime.spi.Visit;
import java.net.URL;
import org.jspecify.annotations.Nullable;

/** A group's binding, with each call charged to the group. */
final class WatchedGroup<G> extends GroupBinding<G> {
  private final GroupBinding<G> binding;
  private final Watch watch;

  /** A group has one life at a time. */
  private @Nullable WatchedVisit life;

  WatchedGroup(GroupBinding<G> binding, Watch watch) {
    super(binding.type(), binding.info());
    this.binding = binding;
    this.watch = watch;
  }

  @Override
  public G create(Visit visit) throws Throwable {
    life = watch.open(type(), visit);
    return life.call(() -> binding.create(life()));
  }

  @Override
  public @Nullable URL resource(String path) {
    return binding.resource(path);
  }

  @Override
  public void load(G group, Visit visit) throws Throwable {
    life().run(() -> binding.load(group, life()));
  }

  @Override
  public void unload(G group) throws Throwable {
    life().run(() -> binding.unload(group));
  }

  @Override
  public boolean test(G group, String method) throws Throwable {
    return life().call(() -> binding.test(group, method));
  }

  private WatchedVisit life() {
    return requireNonNull(life);
  }
}

package dev.sceneflow.runtime.internal.places;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static java.util.Objects.requireNonNull;

import dev.sceneflow.runtime.Cancellable;
import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.Trigger;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The listeners to one kind of trigger event. One may be added or cancelled while they are told.
 */
final class TriggerListeners {
  private List<Subscription> subscriptions = List.of();

  Cancellable add(BiConsumer<? super Trigger, ? super Entity> listener) {
    Subscription subscription = new Subscription(requireNonNull(listener));
    subscriptions =
        Stream.concat(subscriptions.stream(), Stream.of(subscription)).collect(toImmutableList());
    return subscription;
  }

  /** Tells each listener, but none after one has removed the entity. */
  void tell(Trigger trigger, Entity entity) {
    List<Subscription> told = subscriptions;
    for (int i = 0; i < told.size() && entity.isAlive(); i++) {
      BiConsumer<? super Trigger, ? super Entity> listener = told.get(i).listener;
      if (listener != null) {
        listener.accept(trigger, entity);
      }
    }
  }

  void clear() {
    subscriptions = List.of();
  }

  private final class Subscription implements Cancellable {
    private @Nullable BiConsumer<? super Trigger, ? super Entity> listener;

    Subscription(BiConsumer<? super Trigger, ? super Entity> listener) {
      this.listener = listener;
    }

    @Override
    public void cancel() {
      listener = null;
      subscriptions =
          subscriptions.stream().filter(other -> other.listener != null).collect(toImmutableList());
    }
  }
}

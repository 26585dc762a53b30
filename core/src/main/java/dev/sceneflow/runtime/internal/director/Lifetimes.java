package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.internal.code.Failures;
import dev.sceneflow.runtime.internal.code.HostHooks;
import dev.sceneflow.runtime.internal.code.UserCode;
import dev.sceneflow.runtime.internal.scope.Presentation;
import dev.sceneflow.runtime.internal.scope.Scopes;
import dev.sceneflow.runtime.spi.Binding;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Begins the lifetimes of one game's scenes, groups and layers. */
record Lifetimes(
    Scopes scopes,
    Failures failures,
    Function<Class<?>, List<CallWatcher>> watchers,
    Embedding embedding,
    RestoredFields restored,
    Supplier<GameSaves> saves) {
  /** A group has no presentation. */
  <T> Lifetime<T> begin(
      Binding<T> binding, List<Lifetime<?>> around, @Nullable Presentation presentation) {
    HostHooks host = embedding.hooksFor(binding);
    UserCode code = new UserCode(binding.type(), failures, watchers.apply(binding.type()), host);
    return new Lifetime<>(binding, code, this, presentation, around);
  }
}

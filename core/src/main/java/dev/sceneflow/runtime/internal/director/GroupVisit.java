package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.internal.scope.Presentation;
import dev.sceneflow.runtime.spi.GroupBinding;
import dev.sceneflow.runtime.world.SceneState;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One life of a group. */
final class GroupVisit<G> extends Occupant<G> {
  GroupVisit(GroupBinding<G> binding, List<GroupVisit<?>> enclosing, Context context) {
    super(binding, enclosing, context);
  }

  @Override
  @Nullable Presentation makePresentation() {
    return null;
  }

  @Override
  public Outcome request(String transition, @Nullable Object... arguments) {
    throw hasNo("navigator");
  }

  @Override
  public <R> Outcome requestResult(
      String transition, Consumer<Optional<R>> onResult, @Nullable Object... arguments) {
    throw hasNo("navigator");
  }

  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals")
  public <A extends @Nullable Object> A argument(int index) {
    throw hasNo("arguments");
  }

  @Override
  public SceneFailure failure() {
    throw hasNo("failure");
  }

  @Override
  public SceneState state() {
    throw hasNo("state");
  }

  private IllegalStateException hasNo(String what) {
    return new IllegalStateException(
        type().getName() + " is a group, and a group has no " + what + ".");
  }
}

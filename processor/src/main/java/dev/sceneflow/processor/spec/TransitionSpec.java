package dev.sceneflow.processor.spec;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.processor.diagnostic.Site;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way out of a scene, or into one from anywhere.
 *
 * @param site the annotation, which several scenes may share
 * @param arguments the target's arguments
 * @param result what a back hands over, or what a push gets back
 */
public record TransitionSpec(
    TransitionInfo info, Site site, List<SceneArgument> arguments, @Nullable UserType result) {
  /** A way to {@code target} from anywhere, which pushes it or else resets the stack. */
  public static TransitionInfo global(boolean push, String name, String target) {
    return (push
            ? TransitionInfo.globalPush(name, target)
            : TransitionInfo.globalReset(name, target))
        .build();
  }

  public boolean hasMethod() {
    return info.condition().isEmpty();
  }

  /** The types that its navigator method names. */
  public List<UserType> types() {
    List<UserType> types = new ArrayList<>();
    arguments.forEach(argument -> types.add(argument.type()));
    if (result != null) {
      types.add(result);
    }
    return types;
  }
}

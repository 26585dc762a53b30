package dev.sceneflow.processor.spec;

import dev.sceneflow.model.SceneInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A scene.
 *
 * @param transitions its own, inherited ones and its groups'
 * @param global its {@code @FromAnywhere}, under the name that it has if no other scene wants that
 * @param dropped the ids that its {@code @Restore} drops
 * @param initialElsewhere whether it is the initial scene of the game that this build tests
 */
public record SceneSpec(
    ClassSpec type,
    SceneInfo info,
    List<SceneArgument> arguments,
    List<TransitionSpec> transitions,
    @Nullable TransitionSpec global,
    List<String> dropped,
    boolean initialElsewhere)
    implements FlowClass {
  public String name() {
    return info.name();
  }
}

package rescue;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.SceneFailure;

@Scene(failure = true)
@Exit
public record Crash(SceneFailure failure, CrashNavigator navigator) {
  @OnInput
  void leave() {
    navigator.exit();
  }
}

package menus;

import dev.sceneflow.annotations.*;
import java.util.function.Consumer;

@SceneGroup
public record Dialogs(Consumer<String> calls) {
  @OnLoad
  void load() {
    calls.accept("Dialogs load");
  }

  @OnUnload
  void unload() {
    calls.accept("Dialogs unload");
  }
}

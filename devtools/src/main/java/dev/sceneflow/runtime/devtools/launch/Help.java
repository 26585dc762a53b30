package dev.sceneflow.runtime.devtools.launch;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.internal.SceneNames;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.List;

/** What {@code --help} and {@code --list-scenes} print. */
final class Help {
  static final String USAGE =
      """
      This game is in SceneFlow's development mode.

        --scene NAME       Start at this scene, with the scenes that it needs beneath it
        --arg NAME=VALUE   Give it an argument. A record's component is named like at.x,
                           and an argument of a scene beneath like Level.number
        --from-save FILE   Start from this save
        --list-scenes      List the scenes and their arguments
        --help             Show this

      The system properties sceneflow.scene, sceneflow.arg.NAME and sceneflow.save do the same,
      and so do scene, arg.NAME and save in a file sceneflow.properties in the working folder.
      The command line comes first, and the file last.

      In the game, F12 opens the inspector, and saving a definition re-enters its place.
      """;

  private Help() {}

  static String scenes(Wiring game) {
    SceneNames names = new SceneNames(game.table());
    StringBuilder list = new StringBuilder();
    for (SceneInfo scene : game.table().scenes()) {
      list.append(names.of(scene.name())).append(scene.initial() ? " (initial)\n" : "\n");
      Arguments.of(game.scene(scene.name()))
          .leaves()
          .forEach((name, leaf) -> list.append("    " + describe(name, leaf) + "\n"));
    }
    return list.toString();
  }

  private static String describe(String name, ValueShape<Class<?>> leaf) {
    String type = leaf.type().getSimpleName();
    if (!leaf.hasText()) {
      return name + " is a " + type + ", which only code can pass";
    }
    List<String> choices = leaf.choices();
    return "--arg " + name + "=<" + (choices.isEmpty() ? type : String.join("|", choices)) + ">";
  }
}

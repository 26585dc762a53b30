package dev.sceneflow.runtime.devtools.launch;

import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/**
 * What one source says about the start.
 *
 * @param source reads like {@code the command line}
 * @param scene the scene's name as typed, or empty
 * @param save the path of a save to start from, or empty
 * @param arguments the arguments as typed, by their names as typed
 */
record StartSettings(String source, String scene, String save, Map<String, String> arguments) {
  private static final String SCENE = "sceneflow.scene";
  private static final String ARGUMENT = "sceneflow.arg.";

  static StartSettings ofSystem(Properties system) {
    Map<String, String> arguments = new TreeMap<>();
    for (String key : system.stringPropertyNames()) {
      if (key.startsWith(ARGUMENT)) {
        arguments.put(key.substring(ARGUMENT.length()), system.getProperty(key));
      }
    }
    return new StartSettings(
        "the system properties",
        system.getProperty(SCENE, "").strip(),
        system.getProperty("sceneflow.save", "").strip(),
        arguments);
  }

  boolean choosesStart() {
    return !scene.isEmpty() || !save.isEmpty();
  }
}

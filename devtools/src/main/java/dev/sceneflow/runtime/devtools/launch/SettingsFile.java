package dev.sceneflow.runtime.devtools.launch;

import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.TextDecoder;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads {@code sceneflow.properties}. */
final class SettingsFile {
  static final String NAME = "sceneflow.properties";

  /** The system properties' names work too, since people copy them. */
  private static final Pattern KEY =
      Pattern.compile("(?i)(?:sceneflow\\.)?(?:scene|(?<save>save)|args?\\.(?<argument>.+))");

  private static final Pattern QUOTED = Pattern.compile("(?s)([\"'])(?<text>.*)\\1");

  private final String source;
  private final Map<String, String> byLowerCaseKey = new HashMap<>();
  private final Map<String, String> arguments = new LinkedHashMap<>();
  private String scene = "";
  private String save = "";

  private SettingsFile(String source) {
    this.source = source;
  }

  /** A missing file sets nothing. */
  static StartSettings read(Path folder) {
    Path path = folder.resolve(NAME).toAbsolutePath();
    SettingsFile file = new SettingsFile(path.toString());
    if (Files.exists(path)) {
      file.entries(path).forEach(entry -> file.add(entry.getKey(), entry.getValue()));
    }
    return new StartSettings(file.source, file.scene, file.save, file.arguments);
  }

  /** In order, and with the repeated keys that {@link Properties} would drop. */
  private List<Map.Entry<String, String>> entries(Path path) {
    List<Map.Entry<String, String>> entries = new ArrayList<>();
    Properties parser =
        new Properties() {
          @Override
          public synchronized @Nullable Object put(Object key, Object value) {
            entries.add(Map.entry((String) key, (String) value));
            return null;
          }
        };
    try {
      parser.load(new StringReader(TextDecoder.decodeProperties(Files.readAllBytes(path))));
    } catch (IOException | IllegalArgumentException e) {
      throw new LaunchException(source, "The file cannot be read: " + e);
    }
    return entries;
  }

  private void add(String key, String typed) {
    Matcher known = KEY.matcher(key);
    if (!known.matches()) {
      throw new LaunchException(
          source,
          "There is no setting \""
              + key
              + "\"."
              + Names.didYouMean(key, List.of("scene", "save"))
              + " The settings are scene, arg.NAME and save.");
    }
    Matcher quoted = QUOTED.matcher(typed.strip());
    String value = quoted.matches() ? quoted.group("text") : typed.strip();
    String argument = known.group("argument");
    String plainKey =
        known.group("save") != null
            ? "save"
            : argument == null ? "scene" : "arg." + argument.toLowerCase(Locale.ROOT);
    String earlier = byLowerCaseKey.put(plainKey, value);
    if (earlier != null && !earlier.equals(value)) {
      throw new LaunchException(
          source,
          key + " is set twice, to \"" + earlier + "\" and \"" + value + "\". Put a # before one.");
    }
    if (plainKey.equals("save")) {
      save = value;
    } else if (argument == null) {
      scene = value;
    } else {
      arguments.put(argument, value);
    }
  }
}

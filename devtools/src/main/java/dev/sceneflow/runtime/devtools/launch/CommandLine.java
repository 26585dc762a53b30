package dev.sceneflow.runtime.devtools.launch;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Development mode's part of a command line. All else is the game's, as is all after a "--". */
final class CommandLine {
  private static final String SOURCE = "the command line";

  private final Deque<String> rest;
  private final Map<String, String> arguments = new LinkedHashMap<>();
  private String scene = "";
  private String save = "";
  private boolean help;
  private boolean list;

  CommandLine(String[] args) {
    rest = new ArrayDeque<>(List.of(args));
    while (!rest.isEmpty() && !rest.element().equals("--")) {
      String[] option = rest.remove().split("=", 2);
      switch (option[0]) {
        case "--scene" -> scene = value(option, "--scene Level").strip();
        case "--from-save" -> save = value(option, "--from-save saves/slot1.json").strip();
        case "--arg" -> addArgument(value(option, "--arg number=3"));
        case "--help" -> help = true;
        case "--list-scenes" -> list = true;
        default -> {}
      }
    }
  }

  boolean asksForHelp() {
    return help;
  }

  boolean asksForList() {
    return list;
  }

  StartSettings settings() {
    return new StartSettings(SOURCE, scene, save, arguments);
  }

  private String value(String[] option, String example) {
    if (option.length == 2) {
      return option[1];
    }
    if (rest.isEmpty() || rest.element().startsWith("--")) {
      throw new LaunchException(SOURCE, option[0] + " needs a value, as in " + example + ".");
    }
    return rest.remove();
  }

  private void addArgument(String assignment) {
    String[] parts = assignment.split("=", 2);
    if (parts.length < 2) {
      throw new LaunchException(
          SOURCE, "--arg needs NAME=VALUE, as in --arg number=3, but has \"" + assignment + "\".");
    }
    arguments.put(parts[0].strip(), parts[1]);
  }
}

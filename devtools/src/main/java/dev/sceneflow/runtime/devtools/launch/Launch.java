package dev.sceneflow.runtime.devtools.launch;

import dev.sceneflow.runtime.devtools.arguments.TypedArguments;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import dev.sceneflow.runtime.spi.Registry;
import dev.sceneflow.runtime.spi.Wiring;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;

/** Decides where a game in development mode starts. */
public final class Launch {
  private final Properties system;
  private final Path workingFolder;
  private final PrintStream out;

  public Launch(Properties system, Path workingFolder, PrintStream out) {
    this.system = system;
    this.workingFolder = workingFolder;
    this.out = out;
  }

  /** The game to play; empty if the arguments asked only for something to be printed. */
  public Optional<Registry> resolve(Registry registry, String... args) {
    CommandLine commandLine = new CommandLine(args);
    Wiring game = registry.wiring();
    if (commandLine.asksForHelp() || commandLine.asksForList()) {
      (commandLine.asksForHelp() ? Help.USAGE : Help.scenes(game)).lines().forEach(out::println);
      return Optional.empty();
    }
    StartSettings typed = commandLine.settings();
    StartSettings properties = StartSettings.ofSystem(system);
    List<StartSettings> all = List.of(typed, properties, SettingsFile.read(workingFolder));
    Optional<StartSettings> chooser = all.stream().filter(StartSettings::namesScene).findFirst();
    if (chooser.isPresent()) {
      return Optional.of(start(game, chooser.get(), all));
    }
    // The file may keep its arguments while its scene is commented out.
    requireNoArguments(typed, "--scene");
    requireNoArguments(properties, "sceneflow.scene");
    return Optional.of(registry);
  }

  private Registry start(Wiring game, StartSettings chooser, List<StartSettings> strongestFirst) {
    String scene = SceneFinder.require(game.table(), chooser);
    Map<String, String> texts = new LinkedHashMap<>();
    Deque<String> sources = new ArrayDeque<>();
    for (int i = strongestFirst.size() - 1; i >= 0; i--) {
      StartSettings settings = strongestFirst.get(i);
      // A weaker source's arguments are for its own scene.
      boolean applies =
          i <= strongestFirst.indexOf(chooser)
              || SceneFinder.matches(game.table(), settings.scene()).equals(List.of(scene));
      if (applies && (settings.equals(chooser) || !settings.arguments().isEmpty())) {
        // Of two spellings of one name the later wins, so the stronger must move to the end.
        texts.keySet().removeAll(settings.arguments().keySet());
        texts.putAll(settings.arguments());
        sources.addFirst(settings.source());
      }
    }
    String source = String.join(" and ", sources);
    try {
      return startWith(TypedStack.parse(game, scene, texts), game, source);
    } catch (IllegalArgumentException e) {
      throw new LaunchException(source, e.getMessage());
    }
  }

  private Registry startWith(StackDescription stack, Wiring game, String source) {
    Wiring started = game;
    Deque<String> topFirst = new ArrayDeque<>();
    for (StackDescription.Entry entry : stack.entries()) {
      started = started.startAt(entry.scene(), entry.arguments().toArray());
      topFirst.push(TypedArguments.call(game.scene(entry.scene()), entry.arguments()));
    }
    out.println("Starting at " + String.join(" above ", topFirst) + ", from " + source);
    Wiring wiring = started;
    return () -> wiring;
  }

  private static void requireNoArguments(StartSettings settings, String sceneOption) {
    if (!settings.arguments().isEmpty()) {
      throw new LaunchException(
          settings.source(),
          "There are arguments, "
              + settings.arguments()
              + ", but no scene. Add "
              + sceneOption
              + ".");
    }
  }
}

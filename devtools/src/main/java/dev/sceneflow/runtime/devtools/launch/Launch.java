package dev.sceneflow.runtime.devtools.launch;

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
    Wish typed = commandLine.wish();
    Wish properties = Wish.ofSystem(system);
    List<Wish> wishes = List.of(typed, properties, SettingsFile.read(workingFolder));
    Optional<Wish> chooser = wishes.stream().filter(Wish::namesScene).findFirst();
    if (chooser.isPresent()) {
      return Optional.of(start(game, chooser.get(), wishes));
    }
    // The file may keep its arguments while its scene is commented out.
    requireNoArguments(typed, "--scene");
    requireNoArguments(properties, "sceneflow.scene");
    return Optional.of(registry);
  }

  private Registry start(Wiring game, Wish chooser, List<Wish> strongestFirst) {
    String scene = SceneFinder.require(game.table(), chooser);
    Map<String, String> texts = new LinkedHashMap<>();
    Deque<String> sources = new ArrayDeque<>();
    for (int i = strongestFirst.size() - 1; i >= 0; i--) {
      Wish wish = strongestFirst.get(i);
      // A weaker source's arguments are for its own scene.
      boolean applies =
          i <= strongestFirst.indexOf(chooser)
              || SceneFinder.matches(game.table(), wish.scene()).equals(List.of(scene));
      if (applies && (wish.equals(chooser) || !wish.arguments().isEmpty())) {
        // Of two spellings of one name the later wins, so the stronger must move to the end.
        texts.keySet().removeAll(wish.arguments().keySet());
        texts.putAll(wish.arguments());
        sources.addFirst(wish.source());
      }
    }
    String source = String.join(" and ", sources);
    try {
      StartingStack stack = new StartingStack(game, scene, texts);
      out.println("Starting at " + stack + ", from " + source);
      return stack;
    } catch (IllegalArgumentException e) {
      throw new LaunchException(source, e.getMessage());
    }
  }

  private static void requireNoArguments(Wish wish, String sceneOption) {
    if (!wish.arguments().isEmpty()) {
      throw new LaunchException(
          wish.source(),
          "There are arguments, " + wish.arguments() + ", but no scene. Add " + sceneOption + ".");
    }
  }
}

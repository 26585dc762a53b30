package dev.sceneflow.runtime.devtools.launch;

import dev.sceneflow.runtime.devtools.arguments.TypedArguments;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.internal.save.JsonSnapshot;
import dev.sceneflow.runtime.internal.save.SavedFlow;
import dev.sceneflow.runtime.internal.save.SnapshotDecoder;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import dev.sceneflow.runtime.save.SaveException;
import dev.sceneflow.runtime.save.Snapshot;
import dev.sceneflow.runtime.spi.Registry;
import dev.sceneflow.runtime.spi.Wiring;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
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
    Optional<StartSettings> chooser = all.stream().filter(StartSettings::choosesStart).findFirst();
    if (chooser.isPresent() && !chooser.get().save().isEmpty()) {
      requireNoArguments(typed, "--scene in place of a save");
      return Optional.of(startFromSave(game, chooser.get()));
    }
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

  private Registry startFromSave(Wiring game, StartSettings chooser) {
    if (!chooser.scene().isEmpty()) {
      throw new LaunchException(
          chooser.source(), "There is both a scene and a save to start from. Keep one.");
    }
    Snapshot snapshot;
    try (InputStream in = Files.newInputStream(workingFolder.resolve(chooser.save()))) {
      snapshot = JsonSnapshot.parse(in.readNBytes(JsonSnapshot.MAX_BYTES + 1), chooser.save());
      // The director checks the entrances.
      new SnapshotDecoder(new SavedFlow(game), snapshot)
          .toContinue((scene, arguments) -> SceneContent.NONE);
    } catch (IOException | InvalidPathException e) {
      throw new LaunchException(chooser.source(), "The save cannot be read: " + e);
    } catch (SaveException e) {
      throw new LaunchException(chooser.source(), e.getMessage());
    }
    out.println(
        "Starting from "
            + chooser.save()
            + ", with the stack "
            + snapshot.scenes()
            + ", from "
            + chooser.source());
    Wiring wiring = game.startFrom(snapshot);
    return () -> wiring;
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

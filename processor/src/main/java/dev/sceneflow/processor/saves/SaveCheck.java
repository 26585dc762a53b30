package dev.sceneflow.processor.saves;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Sets;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.places.PlaceGraph;
import dev.sceneflow.processor.report.content.SaveReport;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.FlowSpec;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Compares a game's saves with those of its releases, and says what the reports should tell. */
public final class SaveCheck {
  private SaveCheck() {}

  /**
   * Empty if nothing is saved, or if a mistake would make the shapes wrong.
   *
   * @param folder that of the releases, if the build names one
   */
  public static Optional<SaveReport> run(
      FlowSpec flow,
      TransitionTable table,
      PlaceGraph places,
      @Nullable Path folder,
      Consumer<Diagnostic> mistakes) {
    Map<String, Release> releases = folder == null ? Map.of() : Releases.read(folder, mistakes);
    if (!flow.isIntact()
        || !places.faults().isEmpty()
        || !flow.classes().stream().allMatch(ClassSpec::sound)
        || (releases.isEmpty() && flow.classes().stream().allMatch(spec -> spec.saved() == null))) {
      return Optional.empty();
    }
    SavedGame game = new SavedGame(flow, table);
    Entrances entrances = new Entrances(table, places.map(Set.of()));
    Map<Break, Set<String>> breaks = new LinkedHashMap<>();
    releases.forEach(
        (name, release) ->
            new StackBreaks(
                    release,
                    game,
                    entrances,
                    found ->
                        breaks.computeIfAbsent(found, unused -> new LinkedHashSet<>()).add(name))
                .find());
    breaks.forEach((found, names) -> mistakes.accept(found.describe(names)));
    String json = ShapeFile.write(game, entrances);
    return Optional.of(
        releases.entrySet().stream()
            .reduce((older, newer) -> newer)
            .map(latest -> new SaveReport(json, latest.getKey(), changes(latest.getValue(), json)))
            .orElseGet(() -> new SaveReport(json, null, List.of())));
  }

  private static List<String> changes(Release old, String json) {
    Set<String> before = outline(old);
    Set<String> now;
    try {
      now = outline(Release.parse(json.getBytes(UTF_8)));
    } catch (FatalFault e) {
      return List.of("! " + e.getMessage());
    }
    return Sets.symmetricDifference(before, now).stream()
        .sorted()
        .map(line -> (now.contains(line) ? "+ " : "- ") + line)
        .toList();
  }

  /** A line for each thing that a save can hold. */
  private static Set<String> outline(Release release) {
    Set<String> lines = new HashSet<>();
    release.scenes.forEach(
        (id, scene) -> {
          lines.add(scene.bottom() ? id + ", which can be at the bottom" : id);
          scene
              .pushes()
              .forEach(push -> push.scenes().forEach(above -> lines.add(above + " above " + id)));
          scene.arguments().forEach((name, type) -> lines.add(id + "(" + name + "): " + type));
          scene.fields().forEach((name, type) -> lines.add(id + "." + name + ": " + type));
        });
    release.shared.forEach(
        (id, fields) -> {
          lines.add(id);
          fields.forEach((name, type) -> lines.add(id + "." + name + ": " + type));
        });
    release.types.forEach(
        (name, type) -> {
          for (String part : type.names()) {
            Release.ValueType held = type.types().get(part);
            lines.add(
                new Release.ValueType(name, List.of())
                    + "."
                    + part
                    + (held == null ? "" : ": " + held));
          }
        });
    return lines;
  }
}

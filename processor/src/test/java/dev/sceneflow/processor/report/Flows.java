package dev.sceneflow.processor.report;

import static dev.sceneflow.model.TransitionInfo.back;
import static dev.sceneflow.model.TransitionInfo.exit;
import static dev.sceneflow.model.TransitionInfo.globalPush;
import static dev.sceneflow.model.TransitionInfo.push;
import static dev.sceneflow.model.TransitionInfo.replace;
import static dev.sceneflow.model.TransitionInfo.reset;

import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.LayerInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.SceneInfo.Argument;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import dev.sceneflow.processor.report.content.FlowReport;
import dev.sceneflow.processor.report.content.Place;
import dev.sceneflow.processor.report.content.SceneDetails;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The flows that the report tests draw. */
final class Flows {
  /** Text that means something to HTML, XML, Markdown or one of the diagram languages. */
  static final List<String> AWKWARD_TITLES =
      List.of(
          "Say \"hi\", it's fine",
          "C:\\new\\table \\N \\",
          "<script>alert(1)</script>",
          "a --> b | c ]]> -->",
          "**bold** __it__ `code` ~~x~~ //y//",
          "R&amp;D &#65; #35; 100%",
          "%%{init: {}}%% $$x$$ fa:fa-car",
          "%date() <U+0041> [[link]] {{x}}",
          "direction LR",
          "1. «first» §svg§",
          "タイトル Привет שלום");

  private Flows() {}

  /** A game with nested groups, places, every kind of transition, and two faults. */
  static FlowReport adventure(Path root) {
    List<SceneInfo> scenes =
        Stream.of(
                scene("Splash").initial(),
                scene("Title").title("Main menu"),
                scene("Settings").retain(),
                scene("Location")
                    .group("game.Adventure")
                    .definitions("world")
                    .arguments(new Argument("place", "game.LocationDefinition")),
                scene("Pause").overlay().group("game.Adventure"),
                scene("Battle").group("game.Fight"),
                scene("Loot").group("game.Fight"),
                scene("Confirm").overlay().result("java.lang.Boolean"),
                scene("Console").overlay(),
                scene("Crash").failure(),
                scene("Ending"),
                scene("LoadScreen"),
                scene("Credits"))
            .map(SceneInfo.Builder::build)
            .toList();
    List<TransitionInfo> transitions =
        Stream.of(
                replace("game.Splash", "toTitle", "game.Title").afterMillis(1500),
                replace("game.Title", "newGame", "game.Location"),
                push("game.Title", "toSettings", "game.Settings"),
                exit("game.Title", "exit"),
                back("game.Settings", "back"),
                replace("game.Location", "toLocation", "game.Location"),
                push("game.Location", "toPause", "game.Pause"),
                push("game.Location", "toBattle", "game.Battle").via("game.LoadScreen"),
                replace("game.Location", "toEnding", "game.Ending").guard("hasKey"),
                back("game.Pause", "back"),
                push("game.Pause", "toSettings", "game.Settings"),
                push("game.Pause", "toConfirm", "game.Confirm"),
                replace("game.Battle", "won", "game.Loot").condition("won"),
                reset("game.Battle", "flee", "game.Title").group("game.Fight"),
                reset("game.Loot", "flee", "game.Title").group("game.Fight"),
                back("game.Loot", "back"),
                back("game.Confirm", "back"),
                back("game.Console", "back"),
                exit("game.Crash", "exit"),
                replace("game.Credits", "toTitle", "game.Title"),
                globalPush("toConsole", "game.Console"))
            .map(TransitionInfo.Builder::build)
            .toList();
    List<GroupInfo> groups =
        List.of(
            GroupInfo.named("game.Adventure"),
            GroupInfo.named("game.Fight").within("game.Adventure"));
    List<Place> places =
        List.of(
            new Place(
                "town",
                new SourcePosition(root.resolve("world/town.json"), 1, 1),
                List.of(
                    new Place.TriggerLink("northGate", "toLocation", "game.Location", "wilds"))),
            new Place(
                "wilds",
                null,
                List.of(
                    new Place.TriggerLink("road", "toLocation", "game.Location", "town"),
                    new Place.TriggerLink("ambush", "toBattle", "game.Battle", null))));
    return report(
        TransitionTable.of(
            scenes,
            groups,
            List.of(
                LayerInfo.named("game.Toasts"),
                LayerInfo.named("game.Hud").within("game.Adventure")),
            transitions),
        root,
        Map.of("game.Location", places));
  }

  /** Scenes named after keywords, with awkward titles, and a place and a trigger to match each. */
  static FlowReport awkward(Path root) {
    List<String> names =
        List.of(
            "game.End",
            "game.State",
            "game.Node",
            "game.Graph",
            "game.subgraph",
            "game.class",
            "a.Menu",
            "b.Menu",
            "game.Über",
            "game.Éber",
            "$Odd_");
    List<SceneInfo> scenes = new ArrayList<>();
    List<TransitionInfo> transitions = new ArrayList<>();
    List<Place> places = new ArrayList<>();
    for (int i = 0; i < names.size(); i++) {
      String title = AWKWARD_TITLES.get(i);
      SceneInfo.Builder scene = SceneInfo.named(names.get(i)).title(title).group("game.end");
      scenes.add((i == 0 ? scene.initial() : scene).build());
      transitions.add(push(names.get(i), "_go_$", names.get((i + 1) % names.size())).build());
      places.add(
          new Place(
              title, null, List.of(new Place.TriggerLink(title, "_go_$", names.get(i), null))));
    }
    TransitionTable table =
        TransitionTable.of(scenes, List.of(GroupInfo.named("game.end")), transitions);
    return report(table, root, Map.of("game.End", places));
  }

  /** Scenes in a ring, each with transitions to the next few. */
  static FlowReport ring(int size, int waysOut, Path root) {
    List<SceneInfo> scenes = new ArrayList<>();
    List<TransitionInfo> transitions = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      scenes.add((i == 0 ? scene("S0").initial() : scene("S" + i)).build());
      for (int step = 1; step <= waysOut; step++) {
        String target = "S" + (i + step) % size;
        transitions.add(replace("game.S" + i, "to" + target, "game." + target).build());
      }
    }
    return report(TransitionTable.of(scenes, List.of(), transitions), root, Map.of());
  }

  static FlowReport report(TransitionTable table, Path root, Map<String, List<Place>> places) {
    Map<String, SceneDetails> details = new HashMap<>();
    for (SceneInfo scene : table.scenes()) {
      details.put(
          scene.name(),
          new SceneDetails(
              "All about " + scene.title().orElse(scene.simpleName()) + ".",
              position(root, scene.name(), 7),
              places.getOrDefault(scene.name(), List.of())));
    }
    List<Diagnostic> findings =
        table.check().stream()
            .map(
                finding ->
                    Diagnostic.of(
                            finding.check().code(), finding.severity(), finding.message(), null)
                        .about(finding.scenes(), finding.proof())
                        .at(position(root, finding.scene(), 5)))
            .toList();
    Map<TransitionInfo, SourcePosition> steps = new HashMap<>();
    for (TransitionInfo step : table.transitions()) {
      steps.put(step, position(root, step.from().or(step::to).orElseThrow(), 6));
    }
    return new FlowReport(table, findings, details, steps);
  }

  private static SourcePosition position(Path root, String scene, int line) {
    // A JVM in the POSIX locale cannot name a file with other letters than ASCII's.
    String file = scene.replace('.', '/').replaceAll("\\P{ASCII}", "_") + ".java";
    return new SourcePosition(root.resolve("src").resolve(file), line, 1);
  }

  private static SceneInfo.Builder scene(String name) {
    return SceneInfo.named("game." + name);
  }
}

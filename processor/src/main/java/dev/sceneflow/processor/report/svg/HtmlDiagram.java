package dev.sceneflow.processor.report.svg;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.runs.Trail;
import dev.sceneflow.processor.report.content.JsonObject;
import dev.sceneflow.processor.report.content.ReportContent;
import dev.sceneflow.processor.report.layout.DiagramLayout;
import dev.sceneflow.processor.report.picture.Picture;
import dev.sceneflow.processor.report.picture.Picture.Arrow;
import dev.sceneflow.processor.report.picture.Picture.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes flow.html: flow.svg, flow.json, and a script that joins the two, in one offline file. */
public final class HtmlDiagram {
  private HtmlDiagram() {}

  public static String write(
      ReportContent content, DiagramLayout layout, String svg, String flowJson) {
    StringBuilder page = new StringBuilder();
    // The template is split before anything is filled in, so users' text is never a placeholder.
    String[] parts = SvgDiagram.resource("page.html").split("§", -1);
    for (int i = 0; i < parts.length; i++) {
      page.append(
          i % 2 == 0
              ? parts[i]
              : switch (parts[i]) {
                case "svg" -> svg;
                case "flow" -> inScript(flowJson);
                case "view" -> inScript(view(content, layout));
                default -> SvgDiagram.resource(parts[i]);
              });
    }
    return page.toString();
  }

  private static String inScript(String json) {
    return json.replace("<", "\\u003c");
  }

  /**
   * For each of flow.json's scenes, its label, its element and those of its places, and the last
   * step of the shortest run to it; for each transition, its element.
   */
  private static String view(ReportContent content, DiagramLayout layout) {
    List<TransitionInfo> transitions = content.table.transitions();
    Map<TransitionInfo, Integer> numbers = new HashMap<>();
    for (int i = 0; i < transitions.size(); i++) {
      numbers.put(transitions.get(i), i);
    }
    Map<TransitionInfo, String> elements = new HashMap<>();
    for (int i = 0; i < layout.lines.size(); i++) {
      String id = SvgDiagram.lineId(i);
      for (Arrow arrow : layout.lines.get(i).arrows()) {
        arrow.transitions.forEach(transition -> elements.put(transition, id));
      }
    }
    List<JsonObject> scenes =
        content.table.scenes().stream()
            .map(scene -> view(scene.name(), content, layout.picture, numbers))
            .toList();
    List<String> arrows = transitions.stream().map(way -> elements.getOrDefault(way, "")).toList();
    return JsonObject.of("scenes", scenes).put("arrows", arrows).write(1);
  }

  private static JsonObject view(
      String scene, ReportContent content, Picture picture, Map<TransitionInfo, Integer> numbers) {
    Node node = picture.scenes.get(scene);
    List<String> places =
        content.details(scene).places().stream()
            .map(place -> picture.places.get(List.of(scene, place.name())))
            .map(drawn -> drawn == null ? "" : drawn.id)
            .toList();
    Optional<Trail> trail = content.runs.trailTo(scene);
    return JsonObject.of("label", content.names.of(scene))
        .put("element", node == null ? null : node.id)
        .put("placeElements", places)
        .put("reachable", trail.isPresent())
        .put(
            "lastStep",
            trail
                .filter(run -> run.length() > 0)
                .map(run -> numbers.get(run.lastSteps(1).get(0).transition())));
  }
}

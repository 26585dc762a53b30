package dev.sceneflow.processor.report;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.internal.Trail;
import dev.sceneflow.processor.report.DiagramLayout.Line;
import dev.sceneflow.processor.report.Picture.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes flow.html: flow.svg, flow.json, and a script that joins the two, in one offline file. */
final class HtmlDiagram {
  private HtmlDiagram() {}

  static String write(Subject subject, DiagramLayout layout, String svg, String flowJson) {
    StringBuilder page = new StringBuilder(svg.length() + 2 * flowJson.length());
    // The template is split before anything is filled in, so users' text is never a placeholder.
    String[] parts = Resources.text("page.html").split("§", -1);
    for (int i = 0; i < parts.length; i++) {
      page.append(
          i % 2 == 0
              ? parts[i]
              : switch (parts[i]) {
                case "svg" -> svg;
                case "flow" -> inScript(flowJson);
                case "view" -> inScript(view(subject, layout));
                default -> Resources.text(parts[i]);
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
  private static String view(Subject subject, DiagramLayout layout) {
    List<TransitionInfo> transitions = subject.table.transitions();
    Map<TransitionInfo, Integer> numbers = new HashMap<>();
    for (int i = 0; i < transitions.size(); i++) {
      numbers.put(transitions.get(i), i);
    }
    Json json = new Json(1).open('{').key("scenes").open('[');
    for (SceneInfo scene : subject.table.scenes()) {
      Node node = layout.picture.scenes.get(scene.name());
      json.open('{').put("label", subject.names.of(scene.name()));
      json.put("element", node == null ? null : node.id);
      json.key("placeElements").open('[');
      for (Place place : subject.details(scene.name()).places()) {
        Node drawn = layout.picture.places.get(List.of(scene.name(), place.name()));
        json.value(drawn == null ? "" : drawn.id);
      }
      json.close(']');
      Optional<Trail> trail = subject.runs.trailTo(scene.name());
      json.flag("reachable", trail.isPresent());
      if (trail.isPresent() && trail.get().length() > 0) {
        json.put("via", numbers.getOrDefault(trail.get().lastSteps(1).get(0), -1));
      }
      json.close('}');
    }
    json.close(']').key("arrows").open('[');
    Map<TransitionInfo, String> elements = elements(layout);
    for (TransitionInfo transition : transitions) {
      json.value(elements.getOrDefault(transition, ""));
    }
    return json.close(']').close('}').toString();
  }

  private static Map<TransitionInfo, String> elements(DiagramLayout layout) {
    Map<TransitionInfo, String> elements = new HashMap<>();
    for (int i = 0; i < layout.lines.size(); i++) {
      Line line = layout.lines.get(i);
      for (TransitionInfo transition : line.arrow.transitions) {
        elements.put(transition, SvgDiagram.lineId(i));
      }
      if (line.opposite != null) {
        for (TransitionInfo transition : line.opposite.transitions) {
          elements.put(transition, SvgDiagram.lineId(i));
        }
      }
    }
    return elements;
  }
}

package dev.sceneflow.processor.report.picture;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.processor.report.content.Labels;
import dev.sceneflow.processor.report.content.ReportContent;
import dev.sceneflow.processor.report.picture.Picture.Arrow;
import dev.sceneflow.processor.report.picture.Picture.Node;
import dev.sceneflow.processor.report.picture.Picture.Shape;
import dev.sceneflow.processor.report.picture.Picture.Stroke;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Pictures a flow that is too large to draw whole, with one box for many scenes. */
public final class Overview {
  private static final int MOST_PARTS = 24;
  private static final int SLICES = 8;

  private Overview() {}

  /** The fullest picture that has no more boxes and arrows than this. */
  public static Picture fitting(ReportContent content, Picture full, int boxes, int arrows) {
    if (content.table.scenes().size() > boxes) {
      return of(content);
    }
    if (content.table.scenes().size() + content.placeCount() <= boxes
        && full.arrows.size() <= arrows) {
      return full;
    }
    Picture scenesOnly = FullPicture.withoutPlaces(content);
    return scenesOnly.arrows.size() <= arrows ? scenesOnly : of(content);
  }

  /** One box for each group or package, or failing that, for each stretch from the start. */
  public static Picture of(ReportContent content) {
    Map<String, List<SceneInfo>> parts = byGroupOrPackage(content);
    boolean natural = parts.size() > 1 && parts.size() <= MOST_PARTS;
    Picture picture = new Picture();
    picture.caveat =
        "An overview of "
            + Labels.count(content.table.scenes().size(), "scene")
            + ", by "
            + (natural ? "group and package" : "distance from the start")
            + ": the flow is too large to draw whole.";
    (natural ? parts : byDistance(content)).forEach((name, part) -> add(picture, name, part));

    Node anywhere = null;
    for (TransitionInfo transition : content.table.transitions()) {
      if (transition.isGlobal() && anywhere == null) {
        anywhere = picture.add(Shape.ANYWHERE, "anywhere", "from anywhere", null);
      }
      Node from = transition.isGlobal() ? anywhere : picture.scenes.get(transition.from().get());
      Node to = picture.scenes.get(transition.to().orElse(""));
      if (from != null && to != null && from != to) {
        picture.connect(from, to, Stroke.PLAIN).transitions.add(transition);
      }
    }
    for (Arrow arrow : picture.arrows) {
      if (!arrow.transitions.isEmpty()) {
        arrow.label("×" + arrow.transitions.size());
      }
    }
    FindingMarks.apply(content, picture);
    return picture;
  }

  private static void add(Picture picture, String name, List<SceneInfo> part) {
    boolean initial = part.get(0).initial();
    Node node = picture.add(initial ? Shape.INITIAL : Shape.SCENE, name, name, null);
    node.notes.add(Labels.count(part.size(), "scene"));
    part.forEach(scene -> picture.scenes.put(scene.name(), node));
    if (initial) {
      picture.connect(picture.add(Shape.START, "start", "", null), node, Stroke.PLAIN);
    }
  }

  private static Map<String, List<SceneInfo>> byGroupOrPackage(ReportContent content) {
    Map<String, List<SceneInfo>> parts = new LinkedHashMap<>();
    for (SceneInfo scene : content.nearestFirst) {
      int dot = scene.name().lastIndexOf('.');
      String owner = dot < 0 ? "default package" : scene.name().substring(0, dot);
      parts.computeIfAbsent(scene.group().orElse(owner), key -> new ArrayList<>()).add(scene);
    }
    return parts;
  }

  private static Map<String, List<SceneInfo>> byDistance(ReportContent content) {
    List<SceneInfo> scenes = content.nearestFirst;
    int size = (scenes.size() + SLICES - 1) / SLICES;
    Map<String, List<SceneInfo>> parts = new LinkedHashMap<>();
    for (int from = 0; from < scenes.size(); from += size) {
      List<SceneInfo> slice = scenes.subList(from, Math.min(from + size, scenes.size()));
      String first = content.names.of(slice.get(0).name());
      parts.put(first + " … " + content.names.of(slice.get(slice.size() - 1).name()), slice);
    }
    return parts;
  }
}

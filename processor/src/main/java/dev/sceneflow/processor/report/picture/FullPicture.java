package dev.sceneflow.processor.report.picture;

import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.LayerInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.LoadingScreens;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.report.content.Labels;
import dev.sceneflow.processor.report.content.Place;
import dev.sceneflow.processor.report.content.ReportContent;
import dev.sceneflow.processor.report.picture.Picture.Arrow;
import dev.sceneflow.processor.report.picture.Picture.Node;
import dev.sceneflow.processor.report.picture.Picture.Shape;
import dev.sceneflow.processor.report.picture.Picture.Stroke;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Pictures every scene and transition of a flow. */
public final class FullPicture {
  private final ReportContent content;
  private final TransitionTable table;
  private final boolean withPlaces;
  private final Picture picture = new Picture();
  private final Map<String, String> groupParents = new HashMap<>();
  private final Map<String, Node> groups = new HashMap<>();

  private FullPicture(ReportContent content, boolean withPlaces) {
    this.content = content;
    this.table = content.table;
    this.withPlaces = withPlaces;
  }

  public static Picture of(ReportContent content) {
    return new FullPicture(content, true).draw();
  }

  static Picture withoutPlaces(ReportContent content) {
    Picture picture = new FullPicture(content, false).draw();
    picture.caveat = "Places are left out, since there are too many to draw.";
    return picture;
  }

  private Picture draw() {
    for (GroupInfo group : table.groups()) {
      group.parent().ifPresent(parent -> groupParents.put(group.name(), parent));
    }
    Set<String> namedOnArrows = LoadingScreens.of(table);
    List<SceneInfo> drawn =
        content.nearestFirst.stream()
            .filter(scene -> !namedOnArrows.contains(scene.name()))
            .toList();
    drawn.forEach(this::addScene);
    addLayers();
    if (!table.globals().isEmpty()) {
      Node anywhere = picture.add(Shape.ANYWHERE, "anywhere", "from anywhere", null);
      table
          .globals()
          .forEach(global -> addArrow(anywhere, node(global.to().orElseThrow()), global));
    }
    for (SceneInfo scene : drawn) {
      addWaysOut(scene);
      if (withPlaces) {
        addLinks(scene);
      }
    }
    picture.arrows.forEach(this::label);
    FindingMarks.apply(content, picture);
    return picture;
  }

  private void addScene(SceneInfo scene) {
    Node frame = group(scene.group().orElse(null));
    String name = content.names.of(scene.name());
    List<Place> own = content.details(scene.name()).places();
    if (withPlaces && !own.isEmpty()) {
      frame = picture.add(Shape.PLACES, name + "Places", "places", frame);
    }
    Shape shape = scene.initial() ? Shape.INITIAL : scene.overlay() ? Shape.OVERLAY : Shape.SCENE;
    String title = Labels.line(scene.title().orElse(""));
    Node node = picture.add(shape, name, title.isEmpty() ? name : title, frame);
    picture.scenes.put(scene.name(), node);
    if (!title.isEmpty() && !title.equals(name)) {
      node.notes.add(Labels.line(name));
    }
    if (scene.retain()) {
      node.notes.add("retained");
    }
    if (scene.saved()) {
      node.notes.add("saved");
    }
    if (scene.restores()) {
      node.notes.add("restores a save");
    }
    if (withPlaces) {
      for (Place place : own) {
        picture.places.put(
            List.of(scene.name(), place.name()),
            picture.add(Shape.PLACE, place.name(), place.name(), frame));
      }
    } else if (!own.isEmpty()) {
      node.notes.add(Labels.count(own.size(), "place"));
    }
    if (scene.initial() || scene.entry() || scene.failure()) {
      Node start = picture.add(Shape.START, "start" + name, "", null);
      picture
          .connect(start, node, Stroke.PLAIN)
          .label(scene.failure() ? "on failure" : scene.initial() ? "" : "entry");
    }
  }

  /** Top first, as they are stacked. */
  private void addLayers() {
    Map<Optional<String>, Node> lists = new HashMap<>();
    for (LayerInfo layer : table.layers()) {
      lists
          .computeIfAbsent(
              layer.group(),
              home ->
                  picture.add(
                      Shape.LAYERS,
                      "layers" + home.map(Names::simple).orElse(""),
                      "layers",
                      group(home.orElse(null))))
          .notes
          .add(0, Labels.line(Names.simple(layer.name())));
    }
  }

  private @Nullable Node group(@Nullable String name) {
    if (name == null) {
      return null;
    }
    if (!groups.containsKey(name)) {
      // Removing the link keeps groups that wrongly contain each other from recursing for ever.
      Node outer = group(groupParents.remove(name));
      if (!groups.containsKey(name)) {
        groups.put(name, picture.add(Shape.GROUP, Names.simple(name), Names.simple(name), outer));
      }
    }
    return groups.get(name);
  }

  private void addWaysOut(SceneInfo scene) {
    Node node = node(scene.name());
    Node exit = null;
    for (TransitionInfo transition : table.from(scene.name())) {
      if (transition.kind() == TransitionInfo.Kind.BACK) {
        // Where a back leads depends on the stack, so it is a note and no arrow.
        String result = scene.result().map(type -> "(" + Names.simple(type) + ")").orElse("");
        node.notes.add(Labels.line("↩ back" + result + " " + Labels.of(transition, table)));
      } else if (transition.kind() == TransitionInfo.Kind.EXIT) {
        if (exit == null) {
          exit = picture.add(Shape.EXIT, "exit" + scene.simpleName(), "", node.frame);
        }
        addArrow(node, exit, transition);
      } else {
        Node target = node(transition.to().orElseThrow());
        Node group = groups.get(transition.group().orElse(""));
        boolean leavesGroup = group != null && group.encloses(node) && !group.encloses(target);
        addArrow(group != null && leavesGroup ? group : node, target, transition);
      }
    }
  }

  private void addArrow(Node from, Node to, TransitionInfo transition) {
    Stroke stroke =
        switch (transition.kind()) {
          case REPLACE -> Stroke.REPLACE;
          case PUSH -> Stroke.PUSH;
          case RESET -> Stroke.RESET;
          case BACK, EXIT -> Stroke.PLAIN;
        };
    picture.connect(from, to, stroke).transitions.add(transition);
  }

  private void label(Arrow arrow) {
    boolean several = arrow.transitions.stream().map(TransitionInfo::name).distinct().count() > 1;
    for (TransitionInfo transition : arrow.transitions) {
      String label = Labels.of(transition, table);
      // Where an arrow stands for several transitions, an empty label would hide one.
      arrow.label(label.isEmpty() && several ? transition.name() : label);
    }
  }

  private void addLinks(SceneInfo scene) {
    for (Place place : content.details(scene.name()).places()) {
      Node from = picture.places.get(List.of(scene.name(), place.name()));
      for (Place.TriggerLink link : place.links()) {
        Node to = target(link);
        if (from != null && to != null) {
          picture.connect(from, to, Stroke.TRIGGER).label(link.trigger());
        } else if (from != null) {
          from.notes.add(Labels.line(link.trigger() + ": " + link.transition()));
        }
      }
    }
  }

  private @Nullable Node target(Place.TriggerLink link) {
    if (link.targetScene() == null) {
      return null;
    }
    return link.targetPlace() == null
        ? picture.scenes.get(link.targetScene())
        : picture.places.get(List.of(link.targetScene(), link.targetPlace()));
  }

  private Node node(String scene) {
    return Objects.requireNonNull(picture.scenes.get(scene));
  }
}

package dev.sceneflow.processor.report;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import org.jspecify.annotations.Nullable;

/** Writes flow.json. Users store it as a baseline, so members may be added but never changed. */
final class JsonReport {
  static final int VERSION = 1;

  private final Json json = new Json(2);
  private final Subject subject;

  private JsonReport(Subject subject) {
    this.subject = subject;
  }

  static String write(Subject subject) {
    JsonReport report = new JsonReport(subject);
    Json json = report.json;
    json.open('{').put("version", VERSION).key("scenes").open('[');
    for (SceneInfo scene : subject.table.scenes()) {
      report.scene(scene);
    }
    json.close(']').key("groups").open('[');
    for (GroupInfo group : subject.table.groups()) {
      json.open('{').put("name", group.name()).put("parent", group.parent().orElse(null));
      json.close('}');
    }
    json.close(']').key("transitions").open('[');
    for (TransitionInfo transition : subject.table.transitions()) {
      report.transition(transition);
    }
    json.close(']').key("findings").open('[');
    for (Diagnostic finding : subject.findings) {
      report.finding(finding);
    }
    return json.close(']').close('}').toString();
  }

  private void scene(SceneInfo scene) {
    SceneDetails details = subject.details(scene.name());
    json.open('{').put("name", scene.name()).put("title", scene.title().orElse(null));
    json.flag("initial", scene.initial()).flag("entry", scene.entry());
    json.flag("failure", scene.failure()).flag("overlay", scene.overlay());
    json.flag("updateBelow", scene.updateBelow()).flag("retain", scene.retain());
    json.put("group", scene.group().orElse(null)).put("result", scene.result().orElse(null));
    json.put("definitions", scene.definitions().orElse(null));
    if (!scene.arguments().isEmpty()) {
      json.key("arguments").open('[');
      for (SceneInfo.Argument argument : scene.arguments()) {
        json.open('{').put("name", argument.name()).put("type", argument.type()).close('}');
      }
      json.close(']');
    }
    if (!scene.allowed().isEmpty()) {
      json.put("allow", scene.allowed().stream().map(Check::code).sorted().toList());
    }
    json.put("summary", details.summary().isEmpty() ? null : details.summary());
    source(details.position());
    if (!details.places().isEmpty()) {
      json.key("places").open('[');
      for (Place place : details.places()) {
        place(place);
      }
      json.close(']');
    }
    json.close('}');
  }

  private void place(Place place) {
    json.open('{').put("name", place.name());
    source(place.position());
    json.key("links").open('[');
    for (Place.TriggerLink link : place.links()) {
      json.open('{').put("trigger", link.trigger()).put("transition", link.transition());
      json.put("to", link.targetScene()).put("place", link.targetPlace()).close('}');
    }
    json.close(']').close('}');
  }

  private void transition(TransitionInfo transition) {
    json.open('{').put("from", transition.from().orElse(null));
    json.put("kind", transition.kind().name()).put("to", transition.to().orElse(null));
    json.put("name", transition.name()).flag("global", transition.isGlobal());
    json.put("guard", transition.guard().orElse(null));
    json.put("condition", transition.condition().orElse(null));
    json.put("group", transition.group().orElse(null));
    if (transition.afterMillis().isPresent()) {
      json.put("afterMillis", transition.afterMillis().getAsLong());
    }
    json.put("effect", transition.effect() == Effect.DEFAULT ? null : transition.effect().name());
    json.put("shader", transition.shader().orElse(null)).flag("preload", transition.preload());
    json.close('}');
  }

  private void finding(Diagnostic finding) {
    json.open('{').put("check", finding.code()).put("severity", finding.severity().code());
    json.put("scenes", finding.scenes()).put("message", finding.message());
    source(finding.position());
    json.key("proof").open('[');
    for (TransitionInfo step : finding.proof()) {
      json.open('{').put("from", step.from().orElse(null)).put("name", step.name()).close('}');
    }
    json.close(']').close('}');
  }

  private void source(@Nullable SourcePosition position) {
    if (position != null) {
      json.key("source").open('{').put("file", subject.paths.of(position.file()));
      if (position.line() > 0) {
        json.put("line", position.line());
      }
      if (position.column() > 0) {
        json.put("column", position.column());
      }
      json.close('}');
    }
  }
}

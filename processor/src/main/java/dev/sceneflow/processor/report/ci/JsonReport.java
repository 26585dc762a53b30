package dev.sceneflow.processor.report.ci;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.LayerInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import dev.sceneflow.processor.report.baseline.BaselineReader;
import dev.sceneflow.processor.report.content.JsonObject;
import dev.sceneflow.processor.report.content.Place;
import dev.sceneflow.processor.report.content.ReportContent;
import dev.sceneflow.processor.report.content.SceneDetails;
import org.jspecify.annotations.Nullable;

/** Writes flow.json. Users store it as a baseline, so members may be added but never changed. */
public final class JsonReport {
  private final ReportContent content;

  private JsonReport(ReportContent content) {
    this.content = content;
  }

  public static String write(ReportContent content) {
    JsonReport report = new JsonReport(content);
    TransitionTable table = content.table;
    return JsonObject.of("version", BaselineReader.VERSION)
        .put("scenes", table.scenes().stream().map(report::scene).toList())
        .put("groups", table.groups().stream().map(JsonReport::group).toList())
        .putIfAny("layers", table.layers().stream().map(JsonReport::layer).toList())
        .put("transitions", table.transitions().stream().map(JsonReport::transition).toList())
        .put("findings", content.findings.stream().map(report::finding).toList())
        .write(2);
  }

  private JsonObject scene(SceneInfo scene) {
    SceneDetails details = content.details(scene.name());
    return JsonObject.of("name", scene.name())
        .put("title", scene.title())
        .put("initial", scene.initial())
        .put("entry", scene.entry())
        .put("failure", scene.failure())
        .put("overlay", scene.overlay())
        .put("updateBelow", scene.updateBelow())
        .put("retain", scene.retain())
        .put("saved", scene.saved())
        .put("restores", scene.restores())
        .put("group", scene.group())
        .put("result", scene.result())
        .put("definitions", scene.definitions())
        .putIfAny("arguments", scene.arguments().stream().map(JsonReport::argument).toList())
        .putIfAny("allow", scene.allowed().stream().map(Check::code).sorted().toList())
        .put("summary", details.summary().isEmpty() ? null : details.summary())
        .put("source", source(details.position()))
        .putIfAny("places", details.places().stream().map(this::place).toList());
  }

  private static JsonObject argument(SceneInfo.Argument argument) {
    return JsonObject.of("name", argument.name()).put("type", argument.type());
  }

  private JsonObject place(Place place) {
    return JsonObject.of("name", place.name())
        .put("source", source(place.position()))
        .put("links", place.links().stream().map(JsonReport::link).toList());
  }

  private static JsonObject link(Place.TriggerLink link) {
    return JsonObject.of("trigger", link.trigger())
        .put("transition", link.transition())
        .put("to", link.targetScene())
        .put("place", link.targetPlace());
  }

  private static JsonObject group(GroupInfo group) {
    return JsonObject.of("name", group.name()).put("parent", group.parent());
  }

  private static JsonObject layer(LayerInfo layer) {
    return JsonObject.of("name", layer.name())
        .put("group", layer.group())
        .put("order", layer.order());
  }

  private static JsonObject transition(TransitionInfo way) {
    return JsonObject.of("from", way.from())
        .put("kind", way.kind().name())
        .put("to", way.to())
        .put("name", way.name())
        .put("global", way.isGlobal())
        .put("guard", way.guard())
        .put("condition", way.condition())
        .put("group", way.group())
        .put("afterMillis", way.afterMillis().isPresent() ? way.afterMillis().getAsLong() : null)
        .put("effect", way.effect() == Effect.DEFAULT ? null : way.effect().name())
        .put("shader", way.shader())
        .put("preload", way.preload())
        .put("onResult", way.onResult())
        .put("renew", way.renew())
        .put("via", way.via());
  }

  private JsonObject finding(Diagnostic finding) {
    return JsonObject.of("check", finding.code())
        .put("severity", finding.severity().code())
        .put("scenes", finding.scenes())
        .put("message", finding.message())
        .put("source", source(finding.position()))
        .put("proof", finding.proof().stream().map(JsonReport::step).toList());
  }

  private static JsonObject step(TransitionInfo step) {
    return JsonObject.of("from", step.from()).put("name", step.name());
  }

  private @Nullable JsonObject source(@Nullable SourcePosition position) {
    return position == null
        ? null
        : JsonObject.of("file", content.paths.of(position.file()))
            .put("line", position.line() > 0 ? position.line() : null)
            .put("column", position.column() > 0 ? position.column() : null);
  }
}

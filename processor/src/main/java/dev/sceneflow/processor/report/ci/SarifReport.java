package dev.sceneflow.processor.report.ci;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import dev.sceneflow.processor.report.content.JsonObject;
import dev.sceneflow.processor.report.content.ReportContent;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes flow.sarif, in SARIF 2.1.0, for code scanning. */
public final class SarifReport {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private final ReportContent content;

  private SarifReport(ReportContent content) {
    this.content = content;
  }

  public static String write(ReportContent content) {
    List<JsonObject> rules =
        content.findings.stream()
            .map(Diagnostic::code)
            .distinct()
            .sorted()
            .map(SarifReport::rule)
            .toList();
    JsonObject driver = JsonObject.of("name", "SceneFlow").put("rules", rules);
    JsonObject run =
        JsonObject.of("tool", JsonObject.of("driver", driver))
            .put("columnKind", "utf16CodeUnits")
            .put(
                "results",
                content.findings.stream().map(new SarifReport(content)::result).toList());
    return JsonObject.of("$schema", SCHEMA)
        .put("version", "2.1.0")
        .put("runs", List.of(run))
        .write(5);
  }

  private static JsonObject rule(String code) {
    return JsonObject.of("id", code)
        .put("shortDescription", text(describe(code)))
        // GitHub's code scanning lists these two as required.
        .put("fullDescription", text(describe(code) + "."))
        .put("help", text("Each result's message names its cause and its fix."));
  }

  private static String describe(String code) {
    return switch (code) {
      case "unreachable" -> "A scene that no run reaches";
      case "back-underflow" -> "A scene that can go back with nothing beneath it";
      case "result-mismatch" -> "A push that can be popped with another result type";
      case "instant-cycle" -> "A cycle of transitions that fire at once";
      case "push-cycle" -> "A cycle that grows the stack without bound";
      case "dead-end" -> "A scene with no way out";
      case "trap" -> "Scenes that lead to no exit";
      case "unused-transition" -> "A transition that nothing fires";
      case "unreachable-place" -> "A place that nothing leads to";
      case "cycle" -> "Scenes that lead to each other";
      case "option" -> "A mistake in a processor option";
      default -> "A mistake in a scene's declaration or data: " + code;
    };
  }

  private JsonObject result(Diagnostic finding) {
    // Code scanning rejects the whole file if one result has no location.
    SourcePosition position =
        Objects.requireNonNullElseGet(
            finding.position(), () -> new SourcePosition(content.paths.buildFile(), 0, 0));
    String message = finding.message();
    List<JsonObject> related = new ArrayList<>();
    TransitionInfo way = wayToUnderflow(finding);
    SourcePosition declared = way == null ? null : content.steps.get(way);
    if (way != null && declared != null) {
      // Code scanning shows a related location only where the message links to it.
      message += "\n  See [" + way.name() + "](1).";
      related.add(location(declared).put("id", 1).put("message", text(way.toString())));
    }
    return JsonObject.of("ruleId", finding.code())
        .put("level", finding.severity().code())
        .put("message", text(message))
        .put("locations", List.of(location(position)))
        .putIfAny("relatedLocations", related)
        .putIfAny("codeFlows", codeFlows(finding.proof()));
  }

  /**
   * The step that enters the scene whose back has nothing beneath it, unless a run starts there.
   */
  private static @Nullable TransitionInfo wayToUnderflow(Diagnostic finding) {
    if (!finding.code().equals(Check.BACK_UNDERFLOW.code())) {
      return null;
    }
    // A push that has come back, with all that happened above it, left the player where they were.
    int depth = 0;
    for (int i = finding.proof().size() - 2; i >= 0; i--) {
      TransitionInfo step = finding.proof().get(i);
      if (step.kind() == TransitionInfo.Kind.BACK) {
        depth++;
      } else if (depth == 0) {
        return step;
      } else if (step.kind() == TransitionInfo.Kind.PUSH) {
        depth--;
      }
    }
    return null;
  }

  private List<JsonObject> codeFlows(List<TransitionInfo> proof) {
    List<JsonObject> steps = new ArrayList<>();
    for (TransitionInfo step : proof) {
      SourcePosition position = content.steps.get(step);
      if (position != null) {
        steps.add(
            JsonObject.of("location", location(position).put("message", text(step.toString()))));
      }
    }
    JsonObject thread = JsonObject.of("locations", steps);
    return steps.isEmpty() ? List.of() : List.of(JsonObject.of("threadFlows", List.of(thread)));
  }

  private JsonObject location(SourcePosition position) {
    String encoded = URLEncoder.encode(content.paths.of(position.file()), UTF_8);
    JsonObject file =
        JsonObject.of("uri", encoded.replace("+", "%20").replace("%2F", "/"))
            .put("uriBaseId", "%SRCROOT%");
    JsonObject region =
        JsonObject.of("startLine", Math.max(1, position.line()))
            .put("startColumn", position.column() > 0 ? position.column() : null);
    return JsonObject.of(
        "physicalLocation", JsonObject.of("artifactLocation", file).put("region", region));
  }

  /** In a SARIF message, single braces would start a placeholder. */
  private static JsonObject text(String text) {
    return JsonObject.of("text", text.replace("{", "{{").replace("}", "}}"));
  }
}

package dev.sceneflow.processor.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Writes flow.sarif, in SARIF 2.1.0, for code scanning. */
final class SarifReport {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";

  private final Json json = new Json(5);
  private final Subject subject;

  private SarifReport(Subject subject) {
    this.subject = subject;
  }

  static String write(Subject subject) {
    SarifReport report = new SarifReport(subject);
    Json json = report.json;
    json.open('{').put("$schema", SCHEMA).put("version", "2.1.0").key("runs").open('[').open('{');
    report.tool();
    json.put("columnKind", "utf16CodeUnits").key("results").open('[');
    for (Diagnostic finding : subject.findings) {
      report.result(finding);
    }
    return json.close(']').close('}').close(']').close('}').toString();
  }

  private void tool() {
    Set<String> codes = new TreeSet<>();
    for (Diagnostic finding : subject.findings) {
      codes.add(finding.code());
    }
    json.key("tool").open('{').key("driver").open('{').put("name", "SceneFlow");
    json.key("rules").open('[');
    for (String code : codes) {
      json.open('{').put("id", code);
      text("shortDescription", describe(code));
      // GitHub's code scanning lists these two as required.
      text("fullDescription", describe(code) + ".");
      text("help", "Each result's message names its cause and its fix.");
      json.close('}');
    }
    json.close(']').close('}').close('}');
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

  private void result(Diagnostic finding) {
    json.open('{').put("ruleId", finding.code()).put("level", finding.severity().code());
    text("message", finding.message());
    SourcePosition position = positionOf(finding);
    if (position != null) {
      json.key("locations").open('[').open('{');
      physicalLocation(position);
      json.close('}').close(']');
    }
    proof(finding.proof());
    json.close('}');
  }

  /** Code scanning shows no result that lacks a location, so the first scene's will do. */
  private @Nullable SourcePosition positionOf(Diagnostic finding) {
    if (finding.position() != null) {
      return finding.position();
    }
    return subject.nearestFirst.isEmpty()
        ? null
        : subject.details(subject.nearestFirst.get(0).name()).position();
  }

  private void proof(List<TransitionInfo> proof) {
    List<TransitionInfo> located = new ArrayList<>();
    List<SourcePosition> positions = new ArrayList<>();
    for (TransitionInfo step : proof) {
      SourcePosition position = subject.steps.get(step);
      if (position != null) {
        located.add(step);
        positions.add(position);
      }
    }
    if (located.isEmpty()) {
      return;
    }
    json.key("codeFlows").open('[').open('{').key("threadFlows").open('[').open('{');
    json.key("locations").open('[');
    for (int i = 0; i < located.size(); i++) {
      json.open('{').key("location").open('{');
      physicalLocation(positions.get(i));
      text("message", located.get(i).toString());
      json.close('}').close('}');
    }
    json.close(']').close('}').close(']').close('}').close(']');
  }

  private void physicalLocation(SourcePosition position) {
    json.key("physicalLocation").open('{').key("artifactLocation").open('{');
    json.put("uri", uri(subject.paths.of(position.file()))).put("uriBaseId", "%SRCROOT%");
    json.close('}').key("region").open('{').put("startLine", Math.max(1, position.line()));
    if (position.line() > 0 && position.column() > 0) {
      json.put("startColumn", position.column());
    }
    json.close('}').close('}');
  }

  /** In a SARIF message, single braces would start a placeholder. */
  private void text(String key, String text) {
    json.key(key).open('{').put("text", text.replace("{", "{{").replace("}", "}}")).close('}');
  }

  private static String uri(String path) {
    StringBuilder uri = new StringBuilder();
    for (byte b : path.getBytes(UTF_8)) {
      if (b > 0 && (Character.isLetterOrDigit(b) || "/-._~".indexOf(b) >= 0)) {
        uri.append((char) b);
      } else {
        uri.append('%').append(HexFormat.of().withUpperCase().toHexDigits(b));
      }
    }
    return uri.toString();
  }
}

package dev.sceneflow.processor.report.picture;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.report.content.ReportContent;
import dev.sceneflow.processor.report.picture.Picture.Arrow;
import dev.sceneflow.processor.report.picture.Picture.Node;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Marks what warnings and errors are about. */
final class FindingMarks {
  private FindingMarks() {}

  static void apply(ReportContent content, Picture picture) {
    Map<TransitionInfo, Severity> blamed = new HashMap<>();
    for (Diagnostic finding : content.seriousFindings()) {
      Set<String> scenes = new HashSet<>(finding.scenes());
      for (String scene : finding.scenes()) {
        String place = content.placeOf(finding, scene);
        if (!place.isEmpty()) {
          scenes.remove(scene); // Its transitions are only the doors that lead to the place.
        }
        Node node = picture.places.getOrDefault(List.of(scene, place), picture.scenes.get(scene));
        if (node != null) {
          node.mark = worse(node.mark, finding.severity());
        }
      }
      for (TransitionInfo step : finding.proof()) {
        // The steps that only lead up to the fault are innocent.
        if (scenes.contains(step.from().orElse(""))
            || finding.code().equals(Check.UNUSED_TRANSITION.code())) {
          blamed.merge(step, finding.severity(), FindingMarks::worse);
        }
      }
    }
    for (Arrow arrow : picture.arrows) {
      for (TransitionInfo transition : arrow.transitions) {
        arrow.mark = worse(arrow.mark, blamed.getOrDefault(transition, Severity.OFF));
      }
    }
  }

  private static Severity worse(Severity first, Severity second) {
    return first.compareTo(second) > 0 ? first : second;
  }
}

package dev.sceneflow.processor.report;

import dev.sceneflow.model.Finding;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Anything that the build told the user: a check's finding, a mistake in a declaration, or a fault
 * in a definition file.
 *
 * @param scenes canonical names, which need not be in the table
 * @param proof the transitions that prove it, of which reports keep the last hundred
 */
public record ReportedFinding(
    String code,
    Severity severity,
    String message,
    List<String> scenes,
    List<TransitionInfo> proof,
    @Nullable SourcePosition position) {
  /** A long chain can have a long proof for each of its scenes, which would swamp a report. */
  private static final int PROOF_LIMIT = 100;

  /** Copies the lists. */
  public ReportedFinding {
    scenes = List.copyOf(scenes);
    proof = List.copyOf(proof.subList(Math.max(0, proof.size() - PROOF_LIMIT), proof.size()));
  }

  /** A check's finding, at the annotation that it sits on. */
  public static ReportedFinding of(Finding finding, @Nullable SourcePosition position) {
    return new ReportedFinding(
        finding.check().code(),
        finding.severity(),
        finding.message(),
        finding.scenes(),
        finding.proof(),
        position);
  }
}

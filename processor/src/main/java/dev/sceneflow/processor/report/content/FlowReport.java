package dev.sceneflow.processor.report.content;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import java.util.List;
import java.util.Map;

/**
 * All that the reports tell.
 *
 * @param findings in any order
 * @param details by a scene's canonical name; a scene may have none
 * @param steps where the transitions in the findings' proofs are declared, as far as is known
 */
public record FlowReport(
    TransitionTable table,
    List<Diagnostic> findings,
    Map<String, SceneDetails> details,
    Map<TransitionInfo, SourcePosition> steps) {}

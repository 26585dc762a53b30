package dev.sceneflow.processor.diagnostic;

import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TransitionInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Anything that a compile tells the user: a mistake in a declaration or an option, a check's
 * finding, or a fault in a definition file. The compiler and the reports both show it.
 *
 * @param message gains the tag {@code [sceneflow:code]} if it lacks it
 * @param site the declaration that the compiler points at, unless the whole build is concerned
 * @param position what reports point at; printing fills it in from the site
 * @param scenes canonical names, which need not be in the flow
 * @param proof the transitions that prove it, of which the last hundred are kept
 */
public record Diagnostic(
    String code,
    Severity severity,
    String message,
    @Nullable Site site,
    @Nullable SourcePosition position,
    List<String> scenes,
    List<TransitionInfo> proof) {
  /** A long chain can have a long proof for each of its scenes, which would swamp a report. */
  private static final int PROOF_LIMIT = 100;

  /** Tags the message, spells it in its site's language, and cuts the proof. */
  public Diagnostic {
    String tag = "[sceneflow:" + code + "] ";
    message = message.startsWith(tag) ? message : tag + message;
    if (site != null && site.language() == Language.KOTLIN) {
      message = KotlinWording.respell(message);
    }
    proof = List.copyOf(proof.subList(Math.max(0, proof.size() - PROOF_LIMIT), proof.size()));
  }

  /** One that names no scene and has no proof. */
  public static Diagnostic of(String code, Severity severity, String message, @Nullable Site site) {
    return new Diagnostic(code, severity, message, site, null, List.of(), List.of());
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  public Diagnostic about(List<String> scenes, List<TransitionInfo> proof) {
    return new Diagnostic(code, severity, message, site, position, scenes, proof);
  }

  public Diagnostic at(@Nullable SourcePosition position) {
    return new Diagnostic(code, severity, message, site, position, scenes, proof);
  }

  public Diagnostic with(Severity severity, String message) {
    return new Diagnostic(code, severity, message, site, position, scenes, proof);
  }
}

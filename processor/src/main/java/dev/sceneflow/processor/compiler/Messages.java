package dev.sceneflow.processor.compiler;

import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.message.Site;
import dev.sceneflow.processor.report.ReportedFinding;
import dev.sceneflow.processor.report.SourcePosition;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Prints messages, each as near to its cause as the compiler allows, and keeps them for reports.
 */
public final class Messages {
  private final CompilerEnv env;
  private final List<ReportedFinding> printed = new ArrayList<>();
  private final Set<Location> warnedAt = new HashSet<>();

  /** Prints through {@code env}. */
  public Messages(CompilerEnv env) {
    this.env = env;
  }

  /** Resolves a site. Call it while annotations are being processed. */
  public Location locate(@Nullable Site site) {
    TypeElement owner = site == null ? null : env.type(site.type());
    if (site == null || owner == null) {
      return nowhere();
    }
    Location exact = env.javac().isPresent() ? env.javac().get().locate(owner, site) : null;
    if (exact != null) {
      return exact;
    }
    Element element = site.elementIn(owner);
    List<Mirror> annotations =
        site.annotation().isEmpty() ? List.of() : Mirror.all(element, site.annotation());
    return new OnElement(
        env.messager(),
        element,
        site.repetition() < annotations.size()
            ? annotations.get(site.repetition()).mirror()
            : null);
  }

  /** The location of what concerns the build as a whole. */
  public Location nowhere() {
    return new OnElement(env.messager(), null, null);
  }

  /** Prints a finding, with its code in front, and keeps it. */
  public void print(ReportedFinding finding, Location location) {
    String tag = "[sceneflow:" + finding.code() + "] ";
    location.print(
        kind(finding.severity(), location),
        finding.message().startsWith("[sceneflow:") ? finding.message() : tag + finding.message());
    printed.add(finding);
  }

  private Diagnostic.Kind kind(Severity severity, Location location) {
    return switch (severity) {
      case ERROR -> Diagnostic.Kind.ERROR;
      // javac drops a second warning at one position, unless it is mandatory.
      case WARNING ->
          warnedAt.add(location) ? Diagnostic.Kind.WARNING : Diagnostic.Kind.MANDATORY_WARNING;
      case NOTE, OFF -> Diagnostic.Kind.NOTE;
    };
  }

  /** All that was printed, in order. */
  public List<ReportedFinding> printed() {
    return List.copyOf(printed);
  }

  /** Whether an error was printed. */
  public boolean failed() {
    return printed.stream().anyMatch(finding -> finding.severity() == Severity.ERROR);
  }

  private record OnElement(
      Messager messager, @Nullable Element element, @Nullable AnnotationMirror annotation)
      implements Location {
    @Override
    public void print(Diagnostic.Kind kind, String message) {
      messager.printMessage(kind, message, element, annotation);
    }

    @Override
    public @Nullable SourcePosition position() {
      return null;
    }
  }
}

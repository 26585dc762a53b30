package dev.sceneflow.processor.compiler;

import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.processing.Messager;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic.Kind;
import org.jspecify.annotations.Nullable;

/** Prints diagnostics, each as near to its cause as the compiler allows, and keeps them. */
public final class DiagnosticPrinter {
  private final CompilerEnv env;
  private final boolean strict;
  private final Map<Site, Anchor> anchors = new HashMap<>();
  private final Set<Anchor> warnedAt = new HashSet<>();
  private final List<Diagnostic> printed = new ArrayList<>();

  /** Prints through {@code env}, and if {@code strict}, each warning as an error. */
  public DiagnosticPrinter(CompilerEnv env, boolean strict) {
    this.env = env;
    this.strict = strict;
  }

  /** Finds a site for use after annotation processing, when javac has taken its trees apart. */
  public void pin(Site site) {
    anchorOf(site);
  }

  /** The file and line of a site, if the compiler tells. */
  public @Nullable SourcePosition positionOf(@Nullable Site site) {
    return anchorOf(site).position();
  }

  /** Prints a diagnostic, unless its check is off. */
  public void print(Diagnostic diagnostic) {
    Severity severity =
        strict && diagnostic.severity() == Severity.WARNING
            ? Severity.ERROR
            : diagnostic.severity();
    if (severity == Severity.OFF) {
      return;
    }
    Anchor anchor = anchorOf(diagnostic.site());
    Kind kind =
        switch (severity) {
          case ERROR -> Kind.ERROR;
          // javac drops a second warning at one position, unless it is mandatory.
          case WARNING -> warnedAt.add(anchor) ? Kind.WARNING : Kind.MANDATORY_WARNING;
          case NOTE, OFF -> Kind.NOTE;
        };
    anchor.print(kind, diagnostic.message());
    Diagnostic shown = diagnostic.with(severity, diagnostic.message());
    printed.add(shown.position() == null ? shown.at(anchor.position()) : shown);
  }

  /**
   * Keeps notes that nearly every build has, and prints the one about most scenes, without the
   * lines that show its source.
   */
  public void printAsOneLine(List<Diagnostic> notes) {
    if (!notes.isEmpty()) {
      String more = notes.size() == 1 ? "" : " The reports have " + (notes.size() - 1) + " more.";
      Diagnostic widest =
          Collections.max(notes, Comparator.comparing(note -> note.scenes().size()));
      anchorOf(null).print(Kind.NOTE, widest.message() + more);
    }
    notes.forEach(note -> printed.add(note.at(positionOf(note.site()))));
  }

  /** All that was printed, in order. */
  public List<Diagnostic> printed() {
    return List.copyOf(printed);
  }

  private Anchor anchorOf(@Nullable Site site) {
    return site == null
        ? new OnElement(env.messager(), null, null)
        : anchors.computeIfAbsent(site, this::find);
  }

  private Anchor find(Site site) {
    TypeElement owner = env.type(site.type());
    if (owner == null) {
      return anchorOf(null);
    }
    return env.javac()
        .map(javac -> javac.locate(owner, site))
        .orElseGet(() -> onElement(site.elementIn(owner), site));
  }

  private Anchor onElement(Element element, Site site) {
    List<Mirror> found = Mirror.all(element, site.annotation());
    return new OnElement(
        env.messager(),
        element,
        site.repetition() < found.size() ? found.get(site.repetition()).mirror() : null);
  }

  /** The compiler's own handle on a site. */
  interface Anchor {
    void print(Kind kind, String message);

    default @Nullable SourcePosition position() {
      return null;
    }
  }

  private record OnElement(
      Messager messager, @Nullable Element element, @Nullable AnnotationMirror annotation)
      implements Anchor {
    @Override
    public void print(Kind kind, String message) {
      messager.printMessage(kind, message, element, annotation);
    }

    @Override
    public @Nullable SourcePosition position() {
      return element == null ? null : Ecj.positionOf(element, annotation);
    }
  }
}

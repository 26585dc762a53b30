package dev.sceneflow.processor.read;

import dev.sceneflow.processor.diagnostic.Diagnostic;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.TypeElement;

/** What turned up while one class was read, besides its spec. */
public final class ReadLog {
  private final List<Diagnostic> mistakes = new ArrayList<>();
  private final Set<String> lints = new TreeSet<>();
  private final List<TypeElement> referenced = new ArrayList<>();
  private boolean waiting;
  private boolean lostTransition;

  /** Adds a mistake, which leaves the class without a binding. */
  public void add(Diagnostic mistake) {
    mistakes.add(mistake);
  }

  /** Adds a mistake that a later round may cure. */
  void await(Diagnostic mistake) {
    mistakes.add(mistake);
    waiting = true;
  }

  /** Notes that another processor has yet to finish the class. */
  void await() {
    waiting = true;
  }

  void loseTransition() {
    lostTransition = true;
  }

  void refer(TypeElement flowClass) {
    referenced.add(flowClass);
  }

  /** The warnings that the class's binding would raise. */
  Set<String> lints() {
    return lints;
  }

  public List<Diagnostic> mistakes() {
    return mistakes;
  }

  /** The scenes, groups and layers that the class names. */
  public List<TypeElement> referenced() {
    return referenced;
  }

  /** Whether reading again in a later round could give a better result. */
  public boolean isWaiting() {
    return waiting;
  }

  /** Whether a mistake kept a transition out of the spec. */
  public boolean lostTransition() {
    return lostTransition;
  }
}

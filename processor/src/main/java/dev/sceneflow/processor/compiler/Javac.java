package dev.sceneflow.processor.compiler;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LineMap;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.sceneflow.processor.diagnostic.Language;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic.Kind;
import org.jspecify.annotations.Nullable;

/** Source positions and compile events, which only javac offers. */
public final class Javac {
  private final Trees trees;
  private final JavacTask task;
  private final Elements elements;

  Javac(ProcessingEnvironment environment) {
    trees = Trees.instance(environment);
    task = JavacTask.instance(environment);
    elements = environment.getElementUtils();
  }

  public Trees trees() {
    return trees;
  }

  /** Tells {@code listener} of the stages that follow annotation processing. */
  public void listen(TaskListener listener) {
    task.addTaskListener(listener);
  }

  /** Whether a type is being read from source and not from a class file. */
  public boolean hasSource(TypeElement type) {
    return trees.getTree(type) != null;
  }

  /** Whether a class is, or is inside, the one that javac makes up for a compact source file. */
  public boolean isInCompactSource(TypeElement type) {
    if (type.getEnclosingElement() instanceof TypeElement outer) {
      return isInCompactSource(outer);
    }
    TreePath path = trees.getPath(type);
    // No API tells, but that class alone has modifiers which are nowhere in the source.
    return path != null
        && path.getLeaf() instanceof ClassTree declaration
        && !declaration.getModifiers().getFlags().isEmpty()
        && trees
                .getSourcePositions()
                .getStartPosition(path.getCompilationUnit(), declaration.getModifiers())
            < 0;
  }

  Optional<Path> sourceOf(TypeElement type) {
    CompilationUnitTree unit = unitOf(type);
    return unit == null ? Optional.empty() : CompilerEnv.pathOf(unit.getSourceFile());
  }

  /**
   * The path to a nested class is found by scanning its file, and that to the outermost at once.
   */
  private @Nullable CompilationUnitTree unitOf(TypeElement type) {
    if (type.getEnclosingElement() instanceof TypeElement outer) {
      return unitOf(outer);
    }
    TreePath path = trees.getPath(type);
    return path == null ? null : path.getCompilationUnit();
  }

  /** Finds the very annotation, where the messager would settle for the class if it is repeated. */
  DiagnosticPrinter.@Nullable Anchor locate(TypeElement owner, Site site) {
    CompilationUnitTree unit = unitOf(owner);
    if (unit == null) {
      return null;
    }
    Tree declaration = trees.getTree(site.elementIn(owner));
    Tree tree = declaration == null ? trees.getTree(owner) : declaration;
    List<AnnotationTree> annotations = new ArrayList<>();
    new AnnotationsNamed(site.annotation()).scan(modifiersOf(tree), annotations);
    return new InTree(
        trees,
        unit,
        site.repetition() < annotations.size() ? annotations.get(site.repetition()) : tree,
        site.language() == Language.KOTLIN ? inKotlin(owner, site) : Optional.empty());
  }

  private Optional<SourcePosition> inKotlin(TypeElement owner, Site site) {
    String binaryName = elements.getBinaryName(owner).toString();
    return sourceOf(owner).flatMap(stub -> KaptPositions.find(stub, binaryName, site.member()));
  }

  private static ModifiersTree modifiersOf(Tree declaration) {
    if (declaration instanceof ClassTree type) {
      return type.getModifiers();
    }
    return declaration instanceof MethodTree method
        ? method.getModifiers()
        : ((VariableTree) declaration).getModifiers();
  }

  /** If the tree is a stub, {@code original} is what it stands for. */
  private record InTree(
      Trees trees, CompilationUnitTree unit, Tree tree, Optional<SourcePosition> original)
      implements DiagnosticPrinter.Anchor {
    @Override
    public void print(Kind kind, String message) {
      trees.printMessage(kind, message, tree, unit);
    }

    @Override
    public @Nullable SourcePosition position() {
      if (original.isPresent()) {
        return original.get();
      }
      long offset = trees.getSourcePositions().getStartPosition(unit, tree);
      LineMap lines = unit.getLineMap();
      boolean known = lines != null && offset >= 0;
      int line = known ? (int) lines.getLineNumber(offset) : 0;
      // The line map's own columns count a tab as eight.
      int column = known ? (int) (offset - lines.getStartPosition(line)) + 1 : 0;
      return CompilerEnv.pathOf(unit.getSourceFile())
          .map(file -> new SourcePosition(file, line, column))
          .orElse(null);
    }
  }

  /** Looks inside annotations too, since a container may be written out. */
  private static final class AnnotationsNamed
      extends TreeScanner<@Nullable Void, List<AnnotationTree>> {
    private final String simpleName;

    AnnotationsNamed(String simpleName) {
      this.simpleName = simpleName;
    }

    @Override
    public @Nullable Void visitAnnotation(AnnotationTree annotation, List<AnnotationTree> found) {
      Tree type = annotation.getAnnotationType();
      if ((type instanceof IdentifierTree simple && simple.getName().contentEquals(simpleName))
          || (type instanceof MemberSelectTree qualified
              && qualified.getIdentifier().contentEquals(simpleName))) {
        found.add(annotation);
        return null;
      }
      return super.visitAnnotation(annotation, found);
    }
  }
}

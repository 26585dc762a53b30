package dev.sceneflow.processor.check;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.sceneflow.processor.compiler.Javac;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** Watches javac analyse the user's code, for the members of generated types that it mentions. */
public final class UsedMembers implements TaskListener {
  private final Trees trees;
  private final Set<String> remaining;
  private final Set<String> generated;
  private final Consumer<@Nullable Set<String>> done;
  private final Set<String> members = new HashSet<>();
  private boolean finished;

  /** Where code does not resolve, uses are missed, and the user has a real error to read. */
  private boolean resolved = true;

  private UsedMembers(
      Trees trees,
      Set<String> handwritten,
      Set<String> generated,
      Consumer<@Nullable Set<String>> done) {
    this.trees = trees;
    this.remaining = new HashSet<>(handwritten);
    this.generated = generated;
    this.done = done;
  }

  /**
   * Calls {@code done} once: after the last {@code handwritten} class, with members such as {@code
   * game.TitleNavigator.toLevel}, or with null if they cannot all be known.
   */
  public static void gather(
      Javac javac,
      Set<String> handwritten,
      Set<String> generated,
      Consumer<@Nullable Set<String>> done) {
    javac.listen(new UsedMembers(javac.trees(), handwritten, generated, done));
  }

  @Override
  public void finished(TaskEvent event) {
    if (finished) {
      return;
    }
    switch (event.getKind()) {
      case ENTER -> await(event.getCompilationUnit());
      case ANALYZE -> scan(event.getTypeElement());
      case COMPILATION -> finish(null);
      default -> {}
    }
  }

  /** javac also compiles what it finds on the source path, of which no processor hears. */
  private void await(CompilationUnitTree unit) {
    String prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
    for (Tree declaration : unit.getTypeDecls()) {
      if (declaration instanceof ClassTree type
          && !generated.contains(prefix + type.getSimpleName())) {
        remaining.add(prefix + type.getSimpleName());
      }
    }
  }

  private void scan(@Nullable TypeElement type) {
    if (type == null || !remaining.remove(type.getQualifiedName().toString())) {
      return;
    }
    TreePath path = trees.getPath(type);
    if (path == null) {
      finish(null);
      return;
    }
    new Scanner().scan(path, null);
    // At the very end of the compile, a warning would be too late for -Werror.
    if (remaining.isEmpty()) {
      finish(resolved ? members : null);
    }
  }

  private void finish(@Nullable Set<String> used) {
    finished = true;
    done.accept(used);
  }

  private final class Scanner extends TreePathScanner<@Nullable Void, @Nullable Void> {
    @Override
    public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
      // "case TOWN" asks where the player is, and takes no one there.
      Tree parent = getCurrentPath().getParentPath().getLeaf();
      boolean label =
          parent.getKind().name().equals("CONSTANT_CASE_LABEL")
              || (parent instanceof CaseTree branch && branch.getExpressions().contains(tree));
      if (!label) {
        note(tree.getName());
      }
      return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
      note(tree.getIdentifier());
      return super.visitMemberSelect(tree, null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
      note(tree.getName());
      return super.visitMemberReference(tree, null);
    }

    private void note(Name name) {
      Element element = trees.getElement(getCurrentPath());
      if (element == null) {
        return;
      }
      if (element.asType().getKind() == TypeKind.ERROR) {
        resolved = false;
      } else if (element.getEnclosingElement() instanceof TypeElement owner
          && generated.contains(owner.getQualifiedName().toString())) {
        members.add(owner.getQualifiedName() + "." + name);
      }
    }
  }
}

package dev.sceneflow.processor.diagnostic;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/**
 * A place in the user's code. It is held by name, because messages are printed in the last round
 * and a compiler's elements last for only one.
 *
 * @param type the canonical name of the class
 * @param language what that class is written in
 * @param member the simple name of a method or a field, or empty for the class itself
 * @param overload which of the members of that name
 * @param parameter which of its parameters, or -1 for none
 * @param annotation an annotation's simple name, or empty for the declaration itself
 * @param repetition which of the annotations of that name
 */
public record Site(
    String type,
    Language language,
    String member,
    int overload,
    int parameter,
    String annotation,
    int repetition) {
  /** The declaration of a class, a field, a method or a constructor. */
  public static Site of(Element element) {
    if (element instanceof TypeElement type) {
      return new Site(type.getQualifiedName().toString(), Language.of(type), "", 0, -1, "", 0);
    }

    TypeElement owner = (TypeElement) requireNonNull(element.getEnclosingElement());
    String name = element.getSimpleName().toString();
    return new Site(
        owner.getQualifiedName().toString(),
        Language.of(owner),
        name,
        overloads(owner, name).indexOf(element),
        -1,
        "",
        0);
  }

  /** A parameter of this method. Under ecj, one whose type is missing does not know its method. */
  public Site parameter(int index) {
    return new Site(type, language, member, overload, index, "", 0);
  }

  public Site annotation(String simpleName, int repetition) {
    return new Site(type, language, member, overload, parameter, simpleName, repetition);
  }

  /** The declaration within {@code owner}, which is this round's element of {@link #type}. */
  public Element elementIn(TypeElement owner) {
    List<? extends Element> members = member.isEmpty() ? List.of() : overloads(owner, member);
    if (overload < 0 || overload >= members.size()) {
      return owner;
    }
    Element found = members.get(overload);
    List<? extends VariableElement> parameters =
        found instanceof ExecutableElement method ? method.getParameters() : List.of();
    return parameter < 0 || parameter >= parameters.size() ? found : parameters.get(parameter);
  }

  private static List<? extends Element> overloads(TypeElement owner, String name) {
    return owner.getEnclosedElements().stream()
        .filter(
            member ->
                (member instanceof ExecutableElement || member.getKind().isField())
                    && member.getSimpleName().contentEquals(name))
        .toList();
  }
}

package dev.sceneflow.processor.compiler;

import dev.sceneflow.processor.diagnostic.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * Tells what was written in Kotlin from the Java that a processor is shown of it. Its shapes give
 * that away, so no game in Java has to load a library for Kotlin's metadata.
 */
public final class Kotlin {
  private Kotlin() {}

  /** Whether a class or a member was written in Kotlin. */
  public static boolean wrote(Element element) {
    return Language.of(element) == Language.KOTLIN;
  }

  /** Whether a class is an {@code object}, a companion too. */
  public static boolean isObject(TypeElement type) {
    return wrote(type)
        && (holds(type, "INSTANCE", type)
            || (type.getEnclosingElement() instanceof TypeElement outer
                && holds(outer, type.getSimpleName().toString(), type)));
  }

  private static boolean holds(TypeElement owner, String name, TypeElement type) {
    return ElementFilter.fieldsIn(owner.getEnclosedElements()).stream()
        .anyMatch(
            field ->
                field.getSimpleName().contentEquals(name)
                    && field.getModifiers().contains(Modifier.STATIC)
                    && nameOf(field.asType()).contentEquals(type.getQualifiedName()));
  }

  public static boolean suspends(ExecutableElement method) {
    return wrote(method)
        && method.getParameters().stream()
            .anyMatch(each -> nameOf(each.asType()).equals("kotlin.coroutines.Continuation"));
  }

  /** Whether a method is like {@code fun show() = { ... }}, whose block is never run. */
  public static boolean returnsLambda(ExecutableElement method) {
    return nameOf(method.getReturnType()).startsWith("kotlin.jvm.functions.");
  }

  /** Whether a constructor is one that default values make, by leaving parameters off another. */
  public static boolean abbreviates(ExecutableElement shorter, ExecutableElement longer) {
    List<String> kept = parameterNames(shorter);
    return wrote(shorter)
        && (kept.isEmpty() || Mirror.findForeign(shorter, "kotlin.jvm.JvmOverloads") != null)
        && longer.getParameters().size() > kept.size()
        && parameterNames(longer).containsAll(kept);
  }

  /** The primary constructor of a data class. */
  public static Optional<ExecutableElement> dataConstructorOf(TypeElement type) {
    return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(Kotlin::isCopy)
        .flatMap(
            copy ->
                ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                    .filter(made -> parameterNames(made).equals(parameterNames(copy))))
        .findFirst();
  }

  /** The methods of a type, less those that Kotlin's compiler made with another's annotations. */
  public static List<ExecutableElement> writtenMethodsOf(TypeElement type) {
    List<ExecutableElement> methods =
        new ArrayList<>(ElementFilter.methodsIn(type.getEnclosedElements()));
    if (wrote(type)) {
      boolean defaults = type.getSimpleName().contentEquals("DefaultImpls");
      methods.removeIf(method -> defaults || isCopy(method) || repeatsAnInterface(method, type));
    }
    return methods;
  }

  private static boolean isCopy(ExecutableElement method) {
    return method.getSimpleName().toString().matches("copy(\\$.*)?")
        && wrote(method)
        && method.getEnclosingElement() instanceof TypeElement type
        && nameOf(method.getReturnType()).contentEquals(type.getQualifiedName());
  }

  /** A class gets a bridge to each default method that it inherits or delegates. */
  private static boolean repeatsAnInterface(ExecutableElement method, TypeElement heir) {
    List<String> annotations = Mirror.textsOn(method);
    for (TypeMirror supertype : heir.getInterfaces()) {
      if (!annotations.isEmpty()
          && ((DeclaredType) supertype).asElement() instanceof TypeElement base
          && (repeatsAnInterface(method, base)
              || ElementFilter.methodsIn(base.getEnclosedElements()).stream()
                  .anyMatch(
                      other ->
                          other.getSimpleName().equals(method.getSimpleName())
                              && other.getParameters().size() == method.getParameters().size()
                              && Mirror.textsOn(other).equals(annotations)))) {
        return true;
      }
    }
    return false;
  }

  /**
   * What the source calls a method, in either language. Kotlin adds its module's name to an {@code
   * internal} function's, and makes {@code getReady} of the property {@code ready}.
   */
  public static String sourceNameOf(ExecutableElement method) {
    String name = method.getSimpleName().toString();
    if (!wrote(method)) {
      return name;
    }
    String plain = name.replaceFirst("(?<=.)\\$.*", "");
    if (plain.matches("get\\p{Lu}.*") && method.getEnclosingElement() instanceof TypeElement type) {
      String property = Character.toLowerCase(plain.charAt(3)) + plain.substring(4);
      return wordsOf(type).contains(property) ? property : plain;
    }
    return plain;
  }

  /**
   * The simple names of SceneFlow's annotations that a class has in Kotlin but not in its stub,
   * since kapt leaves out what Java could not declare. Only Kotlin 2.4 and later tell.
   */
  public static List<String> annotationsLostFrom(TypeElement type, List<String> simpleNames) {
    List<String> words = wordsOf(type);
    return simpleNames.stream()
        .filter(name -> words.contains("L" + (Mirror.PACKAGE + name).replace('.', '/') + ";"))
        .filter(name -> Mirror.namesWithin(type).noneMatch(each -> isOrRepeats(each, name)))
        .toList();
  }

  private static boolean isOrRepeats(String canonicalName, String simpleName) {
    return (canonicalName + ".").startsWith(Mirror.PACKAGE + simpleName + ".");
  }

  /** The names and descriptors that a class's metadata is made of. */
  private static List<String> wordsOf(TypeElement type) {
    Mirror metadata = Mirror.findForeign(type, Language.KOTLIN_METADATA);
    return metadata == null ? List.of() : metadata.texts("d2");
  }

  private static List<String> parameterNames(ExecutableElement method) {
    return method.getParameters().stream()
        .map(VariableElement::getSimpleName)
        .map(Object::toString)
        .toList();
  }

  private static String nameOf(TypeMirror type) {
    return type instanceof DeclaredType named && named.asElement() instanceof TypeElement element
        ? element.getQualifiedName().toString()
        : "";
  }
}

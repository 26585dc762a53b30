package dev.sceneflow.processor.read;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.WildcardTypeName;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.AccessorSpec;
import dev.sceneflow.processor.spec.Call;
import dev.sceneflow.processor.spec.Generated;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;

/** Finds the way by which a binding can call a method that its class declares or inherits. */
final class CallResolver {
  private final CompilerEnv env;
  private final UserTypes userTypes;

  CallResolver(CompilerEnv env, UserTypes userTypes) {
    this.env = env;
    this.userTypes = userTypes;
  }

  /** Whether a method can be a guard, or be polled. */
  static boolean isTest(ExecutableElement method) {
    return isCallable(method)
        && method.getParameters().isEmpty()
        && method.getReturnType().getKind() == TypeKind.BOOLEAN;
  }

  static boolean isCallable(ExecutableElement method) {
    return !method.getModifiers().contains(Modifier.PRIVATE)
        && !method.getModifiers().contains(Modifier.STATIC);
  }

  Call to(ExecutableElement declared, Lineage lineage, ReadLog log) {
    ExecutableElement method = declared;
    for (ExecutableElement other : lineage.methods()) {
      if (other.getSimpleName().equals(method.getSimpleName())
          && env.elements().overrides(other, method, lineage.type())) {
        method = other;
      }
    }
    log.lints().addAll(userTypes.deprecationOf(method));
    String name = method.getSimpleName().toString();
    TypeElement owner = Lineage.ownerOf(method);
    boolean throwing = !method.getThrownTypes().isEmpty();
    String home = env.packageOf(lineage.type());
    boolean samePackage = env.packageOf(owner).equals(home);
    if (method.getModifiers().contains(Modifier.PUBLIC)
        || (samePackage && staysIn(home, lineage.type(), owner))) {
      return new Call(name, null, null, throwing);
    }
    if (samePackage) {
      log.lints().addAll(userTypes.lintsOf(owner));
      return new Call(name, withWildcards(owner), null, throwing);
    }
    if (UserTypes.isPrivate(owner)) {
      log.add(Mistake.PRIVATE_CLASS.at(Site.of(owner), owner.getSimpleName()));
    } else if (!Objects.equals(
        env.elements().getModuleOf(owner), env.elements().getModuleOf(lineage.type()))) {
      log.add(
          Mistake.HIDDEN_METHOD.at(
              Site.of(lineage.type()), lineage.type().getSimpleName(), Lineage.describe(method)));
    }
    return new Call(name, null, accessorOf(owner), true);
  }

  /** A package-private method is not inherited through a class in another package. */
  private boolean staysIn(String home, TypeElement type, TypeElement base) {
    for (TypeElement step = type;
        step != null && !step.equals(base);
        step = UserTypes.classOf(step.getSuperclass())) {
      if (!env.packageOf(step).equals(home)) {
        return false;
      }
    }
    return true;
  }

  /** Covers whatever any subclass could need, so that all of them can share it. */
  private AccessorSpec accessorOf(TypeElement base) {
    List<AccessorSpec.Method> methods = new ArrayList<>();
    Set<String> lints = new TreeSet<>(userTypes.lintsOf(base));
    Lineage lineage = new Lineage(base);
    for (ExecutableElement method : ElementFilter.methodsIn(base.getEnclosedElements())) {
      if (isCallable(method)
          && !method.getModifiers().contains(Modifier.PUBLIC)
          && (isTest(method) || isHook(method, lineage))) {
        List<ParameterSpec> parameters = new ArrayList<>();
        for (VariableElement parameter : method.getParameters()) {
          String name = "value" + (parameters.size() + 1);
          parameters.add(ParameterSpec.builder(TypeName.get(parameter.asType()), name).build());
        }
        methods.add(
            new AccessorSpec.Method(
                method.getSimpleName().toString(),
                isTest(method) ? TypeName.BOOLEAN : TypeName.VOID,
                parameters));
        lints.addAll(userTypes.deprecationOf(method));
      }
    }
    return new AccessorSpec(
        Generated.accessor(ClassName.get(base)), withWildcards(base), methods, lints, base);
  }

  private boolean isHook(ExecutableElement method, Lineage lineage) {
    return lineage.methods().stream()
        .anyMatch(
            other -> !HookReader.kindsOf(other).isEmpty() && lineage.areOne(env, other, method));
  }

  private static TypeName withWildcards(TypeElement type) {
    TypeName[] wildcards = new TypeName[type.getTypeParameters().size()];
    Arrays.fill(wildcards, WildcardTypeName.subtypeOf(Object.class));
    return wildcards.length == 0
        ? ClassName.get(type)
        : ParameterizedTypeName.get(ClassName.get(type), wildcards);
  }
}

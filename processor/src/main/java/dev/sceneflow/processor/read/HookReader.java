package dev.sceneflow.processor.read;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Kotlin;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.ClassKind;
import dev.sceneflow.processor.spec.HookKind;
import dev.sceneflow.processor.spec.HookSpec;
import dev.sceneflow.processor.spec.RuntimeTypes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads the hooks that a class declares and inherits, in the order in which they run. */
final class HookReader {
  private final CompilerEnv env;
  private final CallResolver calls;

  HookReader(CompilerEnv env, CallResolver calls) {
    this.env = env;
    this.calls = calls;
  }

  static List<HookKind> kindsOf(ExecutableElement method) {
    return Stream.of(HookKind.values())
        .filter(kind -> Mirror.isOn(method, kind.annotation()))
        .toList();
  }

  Map<HookKind, List<HookSpec>> read(Lineage lineage, ClassKind owner, ReadLog log) {
    Map<HookKind, List<ExecutableElement>> methods = new EnumMap<>(HookKind.class);
    for (ExecutableElement method : lineage.methods()) {
      for (HookKind kind : kindsOf(method)) {
        List<ExecutableElement> earlier =
            methods.computeIfAbsent(kind, unused -> new ArrayList<>());
        if (earlier.stream().noneMatch(other -> lineage.areOne(env, other, method))) {
          earlier.add(method);
        }
      }
    }
    Map<HookKind, List<HookSpec>> hooks = new EnumMap<>(HookKind.class);
    methods.forEach(
        (kind, ofKind) -> {
          if (kind.runsBaseLast()) {
            List<TypeElement> baseFirst = List.copyOf(lineage.types());
            ofKind.sort(
                Comparator.comparingInt(method -> -baseFirst.indexOf(Lineage.ownerOf(method))));
          }
          List<HookSpec> read = new ArrayList<>();
          for (ExecutableElement method : ofKind) {
            if (owner.mayHave(kind)) {
              read.add(read(kind, method, lineage, log));
            } else {
              Mistake misplaced =
                  owner == ClassKind.GROUP ? Mistake.GROUP_HOOK : Mistake.LAYER_HOOK;
              log.add(mistake(misplaced, kind, method, lineage.type().getSimpleName()));
            }
          }
          hooks.put(kind, read);
        });
    return hooks;
  }

  private HookSpec read(HookKind kind, ExecutableElement method, Lineage lineage, ReadLog log) {
    if (method.getModifiers().contains(Modifier.PRIVATE)) {
      log.add(mistake(Mistake.PRIVATE_HOOK, kind, method));
    }
    if (method.getModifiers().contains(Modifier.STATIC)) {
      log.add(mistake(Mistake.STATIC_HOOK, kind, method));
    }
    if (Kotlin.suspends(method)) {
      log.add(mistake(Mistake.SUSPEND_HOOK, kind, method));
      return new HookSpec(calls.to(method, lineage, log), List.of(), null);
    }
    // A Kotlin function whose body is an expression returns its value, wanted or not.
    if (Kotlin.wrote(method)
        ? Kotlin.returnsLambda(method)
        : method.getReturnType().getKind() != TypeKind.VOID) {
      log.add(mistake(Mistake.HOOK_RETURNS, kind, method));
    }
    List<HookKind.Offer> taken = new ArrayList<>();
    ClassName event = null;
    for (VariableElement parameter : method.getParameters()) {
      TypeElement declared = UserTypes.classOf(parameter.asType());
      TypeName type =
          parameter.asType().getKind().isPrimitive()
              ? TypeName.get(parameter.asType())
              : declared == null ? null : ClassName.get(declared);
      if (kind == HookKind.INPUT
          && type instanceof ClassName named
          && RuntimeTypes.INPUT_EVENT.equals(named.enclosingClassName())) {
        event = named;
        type = RuntimeTypes.INPUT_EVENT;
      }
      HookKind.Offer offer = kind.offerOf(type);
      if (offer == null) {
        log.add(notOffered(kind, method, parameter.asType()));
      } else if (taken.contains(offer)) {
        log.add(mistake(Mistake.REPEATED_HOOK_PARAMETER, kind, method, simpleName(offer)));
      } else {
        taken.add(offer);
      }
    }
    return new HookSpec(calls.to(method, lineage, log), taken, event);
  }

  /** An IDE may well import {@code java.awt.Canvas} for ours. */
  private static Diagnostic notOffered(HookKind kind, ExecutableElement method, TypeMirror type) {
    for (HookKind.Offer offer : kind.offers()) {
      if (simpleName(offer).equals(Names.simple(type.toString()))) {
        return mistake(Mistake.NAMESAKE_HOOK_PARAMETER, kind, method, type, offer.type());
      }
    }
    return mistake(Mistake.HOOK_PARAMETER, kind, method, type, describeOffers(kind));
  }

  private static String describeOffers(HookKind kind) {
    String names =
        kind.offers().stream().map(HookReader::simpleName).collect(Collectors.joining(", "));
    return names.isEmpty() ? "no parameters" : "only " + names;
  }

  private static String simpleName(HookKind.Offer offer) {
    return Names.simple(offer.type().toString());
  }

  private static Diagnostic mistake(
      Mistake mistake, HookKind kind, ExecutableElement method, Object... more) {
    Site site = Site.of(method).annotation(kind.annotation(), 0);
    return mistake.about(site, List.of("@" + kind.annotation(), Lineage.describe(method)), more);
  }
}

package dev.sceneflow.processor.read;

import dev.sceneflow.annotations.Easing;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.annotations.TransitionKind;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.definition.SourceFolders;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Kotlin;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.compiler.ResourceFinder;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.incremental.ClassOrigins;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.SceneArgument;
import dev.sceneflow.processor.spec.TransitionSpec;
import dev.sceneflow.processor.spec.UserType;
import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Gathers one scene's ways out. */
final class TransitionReader {
  private final CompilerEnv env;
  private final Signatures signatures;
  private final ClassOrigins origins;
  private final ResourceFinder resources;
  private final TypeElement scene;
  private final String from;
  private final ReadLog log;
  private final Map<String, TransitionSpec> byName = new LinkedHashMap<>();

  TransitionReader(
      CompilerEnv env,
      Signatures signatures,
      ClassOrigins origins,
      ResourceFinder resources,
      TypeElement scene,
      ReadLog log) {
    this.env = env;
    this.signatures = signatures;
    this.origins = origins;
    this.resources = resources;
    this.scene = scene;
    this.from = scene.getQualifiedName().toString();
    this.log = log;
  }

  List<TransitionSpec> transitions() {
    return List.copyOf(byName.values());
  }

  /** Adds a declaration of the scene's own, or of {@code group}. */
  void add(Declaration declaration, @Nullable TypeElement group) {
    TransitionSpec transition =
        declaration.isTransition()
            ? readTransition(declaration, group)
            : readBackOrExit(declaration, group);
    if (transition == null) {
      log.loseTransition();
      return;
    }
    TransitionSpec earlier = byName.putIfAbsent(transition.info().name(), transition);
    if (earlier != null && !repeats(transition, earlier)) {
      String rival = Names.simple(earlier.site().type());
      refuse(Mistake.DUPLICATE_NAME, declaration, transition.info().name(), rival);
      log.loseTransition();
    }
  }

  /**
   * A scene may restate the back or exit of a supertype or group, and they may share a supertype.
   */
  private static boolean repeats(TransitionSpec transition, TransitionSpec earlier) {
    return transition.site().equals(earlier.site())
        || (transition.info().to().isEmpty()
            && transition.info().kind() == earlier.info().kind()
            && transition.hasMethod()
            && earlier.hasMethod());
  }

  private TransitionSpec readBackOrExit(Declaration declaration, @Nullable TypeElement group) {
    ExecutableElement polled = declaration.polled();
    if (polled != null && declaration.mirror().type("result") != null) {
      log.add(Mistake.POLLED_RESULT.at(declaration.site(), Lineage.describe(polled)));
    }
    boolean back = declaration.isBack();
    String name = nameOf(declaration, back ? "back" : "exit");
    TransitionInfo.Builder info =
        back ? TransitionInfo.back(from, name) : TransitionInfo.exit(from, name);
    return finish(info, declaration, group, List.of(), back ? signatures.of(scene).result() : null);
  }

  private @Nullable TransitionSpec readTransition(
      Declaration declaration, @Nullable TypeElement group) {
    Mirror mirror = declaration.mirror();
    TypeMirror named = mirror.type("to");
    if (!mirror.isResolved()) {
      log.await(
          named == null
              ? Mistake.UNRESOLVED_TARGET.at(declaration.site(), declaration.source())
              : Mistake.UNRESOLVED_TYPE.at(
                  declaration.site(), "A transition from " + declaration.source()));
      return null;
    }
    TypeElement target = UserTypes.annotated(named, "Scene");
    if (target == null) {
      log.add(
          Mistake.NOT_A_SCENE.at(
              declaration.site(), declaration.source(), named == null ? "void" : named));
      return null;
    }
    log.refer(target);
    String name =
        nameOf(declaration, "to" + Generated.capitalized(target.getSimpleName().toString()));
    if (!Generated.isMethodName(name)) {
      refuse(Mistake.BAD_NAME, declaration, name);
      return null;
    }
    Signatures.Signature signature = signatures.of(target);
    if (signature.log().isWaiting()) {
      log.await();
    }
    String to = target.getQualifiedName().toString();
    TransitionKind kind = mirror.constant("kind", TransitionKind.REPLACE);
    TransitionInfo.Builder info =
        switch (kind) {
          case REPLACE -> TransitionInfo.replace(from, name, to);
          case PUSH -> TransitionInfo.push(from, name, to);
          case RESET -> TransitionInfo.reset(from, name, to);
        };
    readTiming(declaration, signature.arguments(), info);
    readEffect(declaration, info);
    if (!mirror.text("guard").isEmpty()) {
      info.guard(mirror.text("guard"));
    }
    if (mirror.flag("preload")) {
      info.preload();
    }
    if (!mirror.text("onResult").isEmpty()) {
      info.onResult(mirror.text("onResult"));
    }
    readRenew(declaration, target, info);
    readVia(declaration, info);
    return finish(
        info,
        declaration,
        group,
        signature.arguments(),
        kind == TransitionKind.PUSH && mirror.text("onResult").isEmpty()
            ? signature.result()
            : null);
  }

  private void readTiming(
      Declaration declaration, List<SceneArgument> arguments, TransitionInfo.Builder info) {
    long after = declaration.mirror().number("afterMillis", -1);
    if (after < -1) {
      refuse(Mistake.NEGATIVE_TIME, declaration, "afterMillis", after);
    } else if (after >= 0 && declaration.polled() != null) {
      refuse(Mistake.POLLED_AND_TIMED, declaration);
    } else {
      info.afterMillis(after);
    }
    if ((after >= 0 || declaration.polled() != null) && !arguments.isEmpty()) {
      refuse(Mistake.NEEDS_ARGUMENTS, declaration, arguments.get(0).name());
    }
  }

  private void readEffect(Declaration declaration, TransitionInfo.Builder info) {
    Mirror mirror = declaration.mirror();
    Effect effect = mirror.constant("effect", Effect.DEFAULT);
    int millis = (int) mirror.number("effectMillis", Effect.DEFAULT_MILLIS);
    if (millis < 0) {
      refuse(Mistake.NEGATIVE_TIME, declaration, "effectMillis", millis);
    }
    info.effect(effect).effectMillis(millis).easing(mirror.constant("easing", Easing.EASE_IN_OUT));
    String shader = SourceFolders.normalize(mirror.text("shader"));
    if (shader.isEmpty()) {
      return;
    }
    info.shader(shader);
    if (effect != Effect.DEFAULT) {
      refuse(Mistake.SHADER_AND_EFFECT, declaration);
    }
    if (!origins.isExternal(declaration.declarer())
        && resources.find(shader).filter(Files::isRegularFile).isEmpty()) {
      refuse(Mistake.MISSING_SHADER, declaration, shader);
    }
  }

  private void readRenew(Declaration declaration, TypeElement target, TransitionInfo.Builder info) {
    TypeMirror named = declaration.mirror().type("renew");
    if (named == null) {
      return;
    }
    TypeElement group = UserTypes.classOf(named);
    if (group == null || !Groups.enclosing(target, new ReadLog()).contains(group)) {
      refuse(Mistake.RENEW_OUTSIDE, declaration, Names.simple(named.toString()));
    } else if (declaration.mirror().flag("preload")) {
      refuse(Mistake.RENEW_AND_PRELOAD, declaration);
    } else {
      info.renew(group.getQualifiedName().toString());
    }
  }

  private void readVia(Declaration declaration, TransitionInfo.Builder info) {
    TypeMirror named = declaration.mirror().type("via");
    if (named == null) {
      return;
    }
    String name = Names.simple(named.toString());
    TypeElement via = UserTypes.annotated(named, "Scene");
    if (via == null) {
      refuse(Mistake.VIA_NO_SCENE, declaration, name);
      return;
    }
    log.refer(via);
    info.via(via.getQualifiedName().toString());
    Signatures.Signature signature = signatures.of(via);
    if (signature.log().isWaiting()) {
      log.await();
    }
    Optional<Declaration> wayOut =
        Stream.concat(Stream.of(via), Groups.enclosing(via, new ReadLog()).stream())
            .flatMap(declarer -> Declaration.in(env, new Lineage(declarer)).stream())
            .findFirst();
    if (!signature.arguments().isEmpty()) {
      refuse(Mistake.VIA_ARGUMENTS, declaration, name, signature.arguments().get(0).name());
    } else if (wayOut.isPresent()) {
      refuse(
          Mistake.VIA_WAY_OUT,
          declaration,
          name,
          wayOut.get().site().annotation(),
          wayOut.get().source());
    } else if (Mirror.isOn(via, "Saved")) {
      refuse(Mistake.VIA_SAVED, declaration, name);
    } else if (declaration.mirror().flag("preload")) {
      refuse(Mistake.VIA_AND_PRELOAD, declaration);
    }
  }

  private static TransitionSpec finish(
      TransitionInfo.Builder info,
      Declaration declaration,
      @Nullable TypeElement group,
      List<SceneArgument> arguments,
      @Nullable UserType result) {
    if (group != null) {
      info.group(group.getQualifiedName().toString());
    }
    if (declaration.polled() == null) {
      return new TransitionSpec(info.build(), declaration.site(), arguments, result);
    }
    info.condition(Kotlin.sourceNameOf(declaration.polled()));
    return new TransitionSpec(info.build(), declaration.site(), List.of(), null);
  }

  private static String nameOf(Declaration declaration, String usual) {
    String given = declaration.mirror().text("name");
    if (!given.isEmpty()) {
      return given;
    }
    return declaration.polled() == null ? usual : Kotlin.sourceNameOf(declaration.polled());
  }

  private void refuse(Mistake mistake, Declaration declaration, Object... more) {
    log.add(
        mistake.about(
            declaration.site(), List.of(declaration.source(), declaration.target()), more));
  }
}

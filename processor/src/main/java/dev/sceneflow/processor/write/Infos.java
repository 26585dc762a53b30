package dev.sceneflow.processor.write;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import dev.sceneflow.annotations.Easing;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.processor.spec.Generated;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes the expressions that rebuild the flow graph at run time, leaving out each default. */
final class Infos {
  private static final ClassName SCENE = ClassName.get(SceneInfo.class);
  private static final ClassName TRANSITION = ClassName.get(TransitionInfo.class);

  private Infos() {}

  static CodeBlock of(GroupInfo group) {
    CodeBlock.Builder code = CodeBlock.builder().add("$T.named($S)", GroupInfo.class, group.name());
    text(code, "within", group.parent());
    return code.build();
  }

  static CodeBlock of(SceneInfo scene) {
    CodeBlock.Builder code = CodeBlock.builder().add("$T.named($S)", SCENE, scene.name());
    text(code, "title", scene.title());
    flag(code, "initial", scene.initial());
    flag(code, "entry", scene.entry());
    flag(code, "failure", scene.failure());
    flag(code, "overlay", scene.overlay());
    flag(code, "updateBelow", scene.updateBelow());
    flag(code, "retain", scene.retain());
    text(code, "group", scene.group());
    text(code, "definitions", scene.definitions());
    text(code, "result", scene.result());
    list(
        code,
        "arguments",
        scene.arguments().stream()
            .map(
                argument ->
                    CodeBlock.of(
                        "new $T($S, $S)",
                        SCENE.nestedClass("Argument"),
                        argument.name(),
                        argument.type()))
            .toList());
    list(code, "allowed", scene.allowed().stream().sorted().map(Infos::constant).toList());
    return code.add(".build()").build();
  }

  static CodeBlock of(TransitionInfo transition) {
    String kind = transition.kind().name().toLowerCase(Locale.ROOT);
    CodeBlock.Builder code = CodeBlock.builder();
    if (transition.isGlobal()) {
      code.add("$T.global$L($S", TRANSITION, Generated.capitalized(kind), transition.name());
    } else {
      code.add(
          "$T.$L($S, $S", TRANSITION, kind, transition.from().orElseThrow(), transition.name());
    }
    transition.to().ifPresent(to -> code.add(", $S", to));
    code.add(")");
    text(code, "guard", transition.guard());
    text(code, "condition", transition.condition());
    text(code, "group", transition.group());
    transition.afterMillis().ifPresent(millis -> code.add(".afterMillis($LL)", millis));
    if (transition.effect() != Effect.DEFAULT) {
      code.add(".effect($L)", constant(transition.effect()));
    }
    if (transition.effectMillis() != Effect.DEFAULT_MILLIS) {
      code.add(".effectMillis($L)", transition.effectMillis());
    }
    if (transition.easing() != Easing.EASE_IN_OUT) {
      code.add(".easing($L)", constant(transition.easing()));
    }
    text(code, "shader", transition.shader());
    flag(code, "preload", transition.preload());
    return code.add(".build()").build();
  }

  private static CodeBlock constant(Enum<?> constant) {
    return CodeBlock.of("$T.$L", constant.getDeclaringClass(), constant.name());
  }

  private static void flag(CodeBlock.Builder code, String property, boolean set) {
    if (set) {
      code.add(".$L()", property);
    }
  }

  private static void text(CodeBlock.Builder code, String property, Optional<String> value) {
    value.ifPresent(text -> code.add("$Z.$L($S)", property, text));
  }

  private static void list(CodeBlock.Builder code, String property, List<CodeBlock> values) {
    if (!values.isEmpty()) {
      code.add("$Z.$L($L)", property, CodeBlock.join(values, ",$W"));
    }
  }
}

package dev.sceneflow.processor.write;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import dev.sceneflow.annotations.Easing;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.LayerInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.processor.spec.Generated;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes the expressions that rebuild the flow graph at run time, leaving out each default. */
final class InfoExpressions {
  private static final ClassName SCENE = ClassName.get(SceneInfo.class);
  private static final ClassName TRANSITION = ClassName.get(TransitionInfo.class);

  private final List<CodeBlock> calls = new ArrayList<>();

  private InfoExpressions() {}

  static CodeBlock of(GroupInfo group) {
    return new InfoExpressions()
        .text("within", group.parent())
        .flag("withGlobalNavigator", group.takesGlobalNavigator())
        .after(CodeBlock.of("$T.named($S)", GroupInfo.class, group.name()));
  }

  static CodeBlock of(LayerInfo layer) {
    return new InfoExpressions()
        .value("withOrder", layer.order(), 0)
        .text("within", layer.group())
        .flag("withGlobalNavigator", layer.takesGlobalNavigator())
        .after(CodeBlock.of("$T.named($S)", LayerInfo.class, layer.name()));
  }

  static CodeBlock of(SceneInfo scene) {
    return new InfoExpressions()
        .text("title", scene.title())
        .flag("initial", scene.initial())
        .flag("entry", scene.entry())
        .flag("failure", scene.failure())
        .flag("overlay", scene.overlay())
        .flag("updateBelow", scene.updateBelow())
        .flag("retain", scene.retain())
        .flag("saved", scene.saved())
        .flag("restores", scene.restores())
        .text("group", scene.group())
        .text("definitions", scene.definitions())
        .list("tiledMaps", scene.tiledMaps().map(TiledMapsExpression::of).stream().toList())
        .text("result", scene.result())
        .list("arguments", scene.arguments().stream().map(InfoExpressions::argument).toList())
        .list("allowed", scene.allowed().stream().sorted().map(InfoExpressions::constant).toList())
        .value("takesNavigator", scene.takesNavigator(), true)
        .flag("takesGlobalNavigator", scene.takesGlobalNavigator())
        .flag("build", true)
        .after(CodeBlock.of("$T.named($S)", SCENE, scene.name()));
  }

  static CodeBlock of(TransitionInfo transition) {
    return new InfoExpressions()
        .text("guard", transition.guard())
        .text("condition", transition.condition())
        .text("group", transition.group())
        .value("afterMillis", transition.afterMillis().orElse(-1), -1L)
        .value("effect", transition.effect(), Effect.DEFAULT)
        .value("effectMillis", transition.effectMillis(), Effect.DEFAULT_MILLIS)
        .value("easing", transition.easing(), Easing.EASE_IN_OUT)
        .text("shader", transition.shader())
        .flag("preload", transition.preload())
        .text("renew", transition.renew())
        .text("via", transition.via())
        .text("onResult", transition.onResult())
        .flag("build", true)
        .after(start(transition));
  }

  private static CodeBlock start(TransitionInfo transition) {
    String kind = transition.kind().name().toLowerCase(Locale.ROOT);
    CodeBlock.Builder code = CodeBlock.builder();
    if (transition.isGlobal()) {
      code.add("$T.global$L($S", TRANSITION, Generated.capitalized(kind), transition.name());
    } else {
      code.add(
          "$T.$L($S, $S", TRANSITION, kind, transition.from().orElseThrow(), transition.name());
    }
    transition.to().ifPresent(to -> code.add(", $S", to));
    return code.add(")").build();
  }

  private static CodeBlock argument(SceneInfo.Argument argument) {
    return CodeBlock.of(
        "new $T($S, $S)", SCENE.nestedClass("Argument"), argument.name(), argument.type());
  }

  private static CodeBlock constant(Enum<?> constant) {
    return CodeBlock.of("$T.$L", constant.getDeclaringClass(), constant.name());
  }

  private InfoExpressions flag(String property, boolean set) {
    if (set) {
      calls.add(CodeBlock.of(".$L()", property));
    }
    return this;
  }

  private InfoExpressions text(String property, Optional<String> value) {
    value.ifPresent(text -> calls.add(CodeBlock.of(".$L($S)", property, text)));
    return this;
  }

  private InfoExpressions value(String property, Object value, Object usual) {
    if (!value.equals(usual)) {
      Object literal = value instanceof Enum<?> constant ? constant(constant) : value;
      calls.add(CodeBlock.of(value instanceof Long ? ".$L($LL)" : ".$L($L)", property, literal));
    }
    return this;
  }

  private InfoExpressions list(String property, List<CodeBlock> values) {
    if (!values.isEmpty()) {
      calls.add(
          CodeBlock.of(
              values.size() == 1 ? ".$L($L)" : ".$L($>$>\n$L)$<$<",
              property,
              CodeBlock.join(values, ",\n")));
    }
    return this;
  }

  /** The chain of calls, each on a line of its own unless there is only one. */
  private CodeBlock after(CodeBlock start) {
    return CodeBlock.of(
        calls.size() > 1 ? "$L$>$>\n$L$<$<" : "$L$L", start, CodeBlock.join(calls, "\n"));
  }
}

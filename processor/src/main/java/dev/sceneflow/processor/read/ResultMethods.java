package dev.sceneflow.processor.read;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.ParameterizedTypeName;
import com.squareup.javapoet.TypeName;
import dev.sceneflow.annotations.TransitionKind;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.Call;
import dev.sceneflow.processor.spec.ResultMethod;
import dev.sceneflow.processor.spec.UserType;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Finds the methods that a class's pushes name as {@code onResult}. */
final class ResultMethods {
  private ResultMethods() {}

  static SortedMap<String, ResultMethod> read(
      List<Declaration> declarations,
      Lineage lineage,
      Signatures signatures,
      UserTypes userTypes,
      CallResolver calls,
      ReadLog log) {
    SortedMap<String, ResultMethod> found = new TreeMap<>();
    for (Declaration push : declarations) {
      String name = push.mirror().text("onResult");
      TypeElement target = UserTypes.annotated(push.mirror().type("to"), "Scene");
      if (name.isEmpty() || target == null || signatures.of(target).log().isWaiting()) {
        continue;
      }
      UserType result = signatures.of(target).result();
      if (result == null
          || push.mirror().constant("kind", TransitionKind.REPLACE) != TransitionKind.PUSH) {
        log.add(Mistake.NO_RESULT_TO_AWAIT.at(push.site(), push.source(), push.target()));
        continue;
      }
      TypeName wanted = ParameterizedTypeName.get(ClassName.get(Optional.class), result.name());
      Optional<Call> call =
          lineage.methods().stream()
              .filter(
                  method ->
                      method.getSimpleName().contentEquals(name)
                          && CallResolver.isCallable(method)
                          && takesOnly(method, wanted, userTypes))
              .reduce((base, derived) -> derived)
              .map(method -> calls.to(method, lineage, log))
              .filter(way -> way.accessor() == null);
      ResultMethod earlier = found.get(name);
      if (call.isEmpty() || (earlier != null && !earlier.result().equals(result.name()))) {
        log.add(
            Mistake.BAD_RESULT_METHOD.at(
                push.site(), push.source(), push.target(), name, result.name()));
      } else {
        log.lints().addAll(result.lints());
        found.put(name, new ResultMethod(call.get(), result.name()));
      }
    }
    return found;
  }

  private static boolean takesOnly(ExecutableElement method, TypeName wanted, UserTypes userTypes) {
    UserType taken =
        method.getParameters().size() == 1
            ? userTypes.read(
                method.getParameters().get(0).asType(), "", Site.of(method), new ReadLog())
            : null;
    return taken != null && taken.name().equals(wanted);
  }
}

package dev.sceneflow.processor.write;

import com.squareup.javapoet.CodeBlock;
import dev.sceneflow.model.TiledMapsInfo;
import java.util.List;
import java.util.stream.Stream;

/** Writes the expression that rebuilds a scene's {@code @TiledMaps} at run time. */
final class TiledMapsExpression {
  private TiledMapsExpression() {}

  static CodeBlock of(TiledMapsInfo maps) {
    return CodeBlock.of(
        "new $T($L,$W$L,$W$S)",
        TiledMapsInfo.class,
        texts(maps.solid()),
        list(maps.doors().stream().map(TiledMapsExpression::door)),
        maps.project());
  }

  private static CodeBlock door(TiledMapsInfo.Door door) {
    return CodeBlock.of(
        "new $T($S, $S, $L)",
        TiledMapsInfo.Door.class,
        door.type(),
        door.transition(),
        texts(door.args()));
  }

  private static CodeBlock texts(List<String> texts) {
    return list(texts.stream().map(text -> CodeBlock.of("$S", text)));
  }

  private static CodeBlock list(Stream<CodeBlock> items) {
    return CodeBlock.of("$T.of($L)", List.class, items.collect(CodeBlock.joining(",$W")));
  }
}

package dev.sceneflow.runtime.lwjgl.internal;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.lwjgl.opengl.GL33C;

/** Asks the driver what is alive. */
final class GlObjects {
  private GlObjects() {}

  /** How many there are of each kind. */
  static List<Long> count() {
    return List.of(
        count(GL33C::glIsTexture),
        count(GL33C::glIsBuffer),
        count(GL33C::glIsVertexArray),
        count(GL33C::glIsFramebuffer),
        count(GL33C::glIsShader),
        count(GL33C::glIsProgram));
  }

  /** Mesa numbers its objects from 1 upwards. */
  private static long count(IntPredicate exists) {
    return IntStream.range(1, 10_000).filter(exists).count();
  }
}

package dev.sceneflow.gdx.internal.headless;

import com.badlogic.gdx.graphics.GL20;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.IntBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An OpenGL at which everything succeeds, and nothing is drawn. */
final class NullGl implements InvocationHandler {
  private static final Set<String> QUERIES =
      Set.of("glGetIntegerv", "glGetShaderiv", "glGetProgramiv");

  private int names;

  private NullGl() {}

  static GL20 create() {
    return (GL20)
        Proxy.newProxyInstance(
            GL20.class.getClassLoader(), new Class<?>[] {GL20.class}, new NullGl());
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments)
      throws ReflectiveOperationException {
    if (method.getDeclaringClass() == Object.class) {
      return method.invoke(this, arguments);
    }
    String name = method.getName();
    if (arguments != null && QUERIES.contains(name)) {
      ((IntBuffer) arguments[arguments.length - 1])
          .put(0, value((Integer) arguments[arguments.length - 2]));
    }
    Class<?> answer = method.getReturnType();
    if (answer == int.class) {
      return name.equals("glCheckFramebufferStatus")
          ? GL20.GL_FRAMEBUFFER_COMPLETE
          : name.startsWith("glGen") || name.startsWith("glCreate") ? ++names : 0;
    }
    return answer == boolean.class ? (Object) false : answer == String.class ? "" : null;
  }

  private static int value(int name) {
    return switch (name) {
      case GL20.GL_COMPILE_STATUS, GL20.GL_LINK_STATUS -> GL20.GL_TRUE;
      case GL20.GL_MAX_TEXTURE_SIZE, GL20.GL_MAX_RENDERBUFFER_SIZE -> 16384;
      case GL20.GL_MAX_TEXTURE_IMAGE_UNITS, GL20.GL_MAX_VERTEX_ATTRIBS -> 16;
      default -> 0;
    };
  }
}

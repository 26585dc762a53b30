package dev.sceneflow.runtime.node;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.MouseButton;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;

/** Stand-ins for what a host gives a tree. */
final class Fakes {
  private Fakes() {}

  record Picture(String name, int width, int height) implements Image {}

  /** Records each call, and measures each character as 10 wide. */
  static Canvas canvas(List<String> calls) {
    return fake(
        Canvas.class,
        (canvas, method, args) -> {
          if (method.getName().equals("textWidth")) {
            return 10f * ((String) args[0]).length();
          }
          calls.add(method.getName() + (args == null ? "" : Arrays.deepToString(args)));
          return method.getReturnType() == Canvas.class ? canvas : null;
        });
  }

  /** One frame, in which the named queries, such as "pressed", hold for the left button. */
  static Input frame(float x, float y, String... facts) {
    return fake(
        Input.class,
        (input, method, args) ->
            switch (method.getName()) {
              case "pointerX" -> x;
              case "pointerY" -> y;
              default -> args[0] == MouseButton.LEFT && List.of(facts).contains(method.getName());
            });
  }

  private static <T> T fake(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}

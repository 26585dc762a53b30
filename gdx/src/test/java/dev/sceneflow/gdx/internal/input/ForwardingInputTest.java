package dev.sceneflow.gdx.internal.input;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.Input;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

final class ForwardingInputTest {
  @Test
  void everyMethodCallsItsNamesake() throws ReflectiveOperationException {
    List<Method> called = new ArrayList<>();
    Input forwarding =
        new ForwardingInput(
            (Input)
                Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {Input.class},
                    (proxy, method, arguments) -> {
                      called.add(method);
                      return zero(method.getReturnType());
                    }));

    for (Method method : Input.class.getMethods()) {
      method.invoke(
          forwarding,
          Stream.of(method.getParameterTypes()).map(ForwardingInputTest::zero).toArray());
    }

    assertThat(called).containsExactlyElementsIn(Input.class.getMethods()).inOrder();
  }

  private static Object zero(Class<?> type) {
    return type == void.class ? null : Array.get(Array.newInstance(type, 1), 0);
  }
}

package dev.sceneflow.processor.compiler;

import java.lang.reflect.Field;
import java.lang.reflect.Proxy;
import javax.annotation.processing.ProcessingEnvironment;
import org.jspecify.annotations.Nullable;

/**
 * Gradle and IntelliJ wrap javac's environment, and the Trees API takes only the real one. Neither
 * offers a way in, so this looks through the wrapper's fields.
 */
final class EnvironmentWrappers {
  private static final int MAX_DEPTH = 6;

  private EnvironmentWrappers() {}

  static @Nullable Javac javacBehind(ProcessingEnvironment environment) {
    ProcessingEnvironment real = search(environment, MAX_DEPTH);
    try {
      return real == null ? null : new Javac(real);
    } catch (IllegalArgumentException | LinkageError unavailable) {
      // Some tools load processors where javac's API is missing, or is a second copy.
      return null;
    }
  }

  private static @Nullable ProcessingEnvironment search(
      ProcessingEnvironment environment, int depth) {
    if (environment.getClass().getName().startsWith("com.sun.tools.javac.")) {
      return environment;
    }
    Object holder =
        Proxy.isProxyClass(environment.getClass())
            ? Proxy.getInvocationHandler(environment)
            : environment;
    for (Class<?> type = holder.getClass();
        type != null && depth > 0;
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (read(field, holder) instanceof ProcessingEnvironment wrapped) {
          ProcessingEnvironment real = search(wrapped, depth - 1);
          if (real != null) {
            return real;
          }
        }
      }
    }
    return null;
  }

  private static @Nullable Object read(Field field, Object holder) {
    try {
      return field.trySetAccessible() ? field.get(holder) : null;
    } catch (IllegalAccessException refused) {
      return null;
    }
  }
}

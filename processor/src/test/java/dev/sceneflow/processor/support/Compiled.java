package dev.sceneflow.processor.support;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** The result of one compile. */
public final class Compiled {
  private final boolean succeeded;
  private final List<String> messages;

  Compiled(boolean succeeded, List<Diagnostic<? extends JavaFileObject>> diagnostics) {
    this.succeeded = succeeded;
    // JOML's module-info asks for the vector API, and javac 17 cannot be told to keep quiet about
    // it.
    messages =
        diagnostics.stream()
            .filter(each -> !each.getCode().equals("compiler.warn.incubating.modules"))
            .map(Compiled::describe)
            .toList();
  }

  private static String describe(Diagnostic<? extends JavaFileObject> diagnostic) {
    String kind = diagnostic.getKind().name().replace("MANDATORY_", "").toLowerCase(Locale.ROOT);
    String place =
        diagnostic.getSource() == null
            ? ""
            : " "
                + Path.of(diagnostic.getSource().getName()).getFileName()
                + ":"
                + diagnostic.getLineNumber();
    return kind + place + " " + diagnostic.getMessage(Locale.ROOT);
  }

  public boolean succeeded() {
    return succeeded;
  }

  /** Each message in full, as {@code error Title.java:3 [sceneflow:code] Text.} */
  public List<String> messages() {
    return messages;
  }

  /** Each message up to the end of its code, or in full if it has none. */
  public List<String> headlines() {
    return messages.stream()
        .map(message -> message.replaceFirst("(?s)\\[sceneflow:([a-z-]+)].*", "$1"))
        .toList();
  }

  /** Asserts success with no message of any kind. */
  public void assertSilent() {
    assertThat(messages).isEmpty();
    assertThat(succeeded).isTrue();
  }
}

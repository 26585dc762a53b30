package dev.sceneflow.builds;

import static java.util.stream.Collectors.joining;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A block of whole top-level types in the docs, whose first line is {@code line} of its page. */
record Example(String page, int line, String text) {
  private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([\\w.]+);");
  private static final Pattern TYPE =
      Pattern.compile("(?m)^(?:\\w+ )*(?:class|record|interface|enum) (\\w+)");

  /** What an example need not import. */
  private static final String IMPORTS =
      Stream.of(
              "dev.sceneflow.annotations",
              "dev.sceneflow.model",
              "dev.sceneflow.runtime",
              "dev.sceneflow.runtime.graphics",
              "dev.sceneflow.runtime.host",
              "dev.sceneflow.runtime.input",
              "dev.sceneflow.runtime.lwjgl",
              "dev.sceneflow.runtime.node",
              "dev.sceneflow.runtime.save",
              "dev.sceneflow.runtime.spi",
              "dev.sceneflow.runtime.testing",
              "dev.sceneflow.runtime.tiled",
              "dev.sceneflow.runtime.world",
              "java.io",
              "java.nio",
              "java.nio.file",
              "java.time",
              "java.util",
              "java.util.concurrent",
              "java.util.concurrent.atomic",
              "java.util.function",
              "java.util.stream")
          .map(name -> "import " + name + ".*;")
          .collect(joining());

  private static final String TEST_IMPORTS =
      "import org.junit.jupiter.api.*;import static org.junit.jupiter.api.Assertions.*;";

  boolean isTest() {
    return text.contains("@Test") || text.contains("assert");
  }

  /** The path that its first type would have in a source folder. */
  String file() {
    Matcher type = TYPE.matcher(text);
    if (!type.find()) {
      throw new AssertionError(
          page + ":" + line + " declares no type. Complete it, or mark it ```java fragment.");
    }
    return packageName().replace('.', '/') + "/" + type.group(1) + ".java";
  }

  /** A whole source file, with each line at the number that it has in the page. */
  String source() {
    return "package "
        + packageName()
        + ";"
        + IMPORTS
        + (isTest() ? TEST_IMPORTS : "")
        + "\n".repeat(line - 1)
        + PACKAGE.matcher(text).replaceFirst("");
  }

  private String packageName() {
    Matcher declared = PACKAGE.matcher(text);
    return declared.find() ? declared.group(1) : "game";
  }
}

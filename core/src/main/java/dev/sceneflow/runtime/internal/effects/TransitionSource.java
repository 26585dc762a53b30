package dev.sceneflow.runtime.internal.effects;

import dev.sceneflow.runtime.host.Blend;
import dev.sceneflow.runtime.internal.Log;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A shader in the GL Transitions convention, written for WebGL, made fit to follow a host's
 * prelude.
 *
 * @param renames the directives that must come before the body
 * @param body the shader, whose lines keep their numbers
 */
public record TransitionSource(String renames, String body) {
  /** Declares a name that WebGL leaves free and desktop GLSL has taken. */
  private static final Pattern TAKEN_NAME =
      Pattern.compile(
          "\\b(?:float|int|bool|void|[ib]?vec[234]|mat[234])\\s+(round|roundEven|trunc|modf|a?sinh|a?cosh|a?tanh|isnan|isinf|inverse|transpose|determinant|outerProduct|noise[1-4]|texture|smooth|centroid|layout|sample|filter|active|common|partition|patch|buffer|uint)\\b");

  private static final Pattern SUPPLIED =
      Pattern.compile(
          "(?m)^[ \\t]*(?:#[ \\t]*(?:version\\b|extension[ \\t]+GL_OES_standard_derivatives).*|precision[ \\t]+\\w+[ \\t]+\\w+[ \\t]*;|uniform[ \\t]+(?:\\w+p[ \\t]+)?float[ \\t]+(?:progress|ratio)[ \\t]*;)");

  /** A uniform's type and names, and perhaps a default in a comment after them. */
  private static final Pattern UNIFORM =
      Pattern.compile(
          "(?m)(?<=^|;)[ \\t]*uniform[ \\t]+(?:(?:low|medium|high)p[ \\t]+)?(?<type>float|int|bool|[ib]?vec[234]|mat[234])[ \\t]+(?<names>(?:/\\*.*?\\*/|[^;\\n/=\\[])+);"
              + "(?:[ \\t]*(?://[ \\t]*=(?<line>.*)|/\\*[ \\t]*=(?<block>.*?)\\*/))?");

  /** One of those names, and perhaps a default of its own. */
  private static final Pattern NAME =
      Pattern.compile("(?<name>\\w+)\\s*(?:/\\*\\s*=(?<value>.*?)\\*/)?|/\\*.*?\\*/");

  /** A literal or a constructor, without the remark that may follow it. */
  private static final Pattern VALUE =
      Pattern.compile(
          "\\w+\\s*\\([^;/]*?\\)(?!\\s*[,)])|true|false|[-+]?[\\d.]+(?:[eE][-+]?\\d+)?");

  public static TransitionSource of(String transition) {
    String source = SUPPLIED.matcher(toAscii(transition)).replaceAll("");
    StringBuilder body = new StringBuilder();
    int copied = 0;
    for (Matcher uniform = UNIFORM.matcher(source); uniform.find(); copied = uniform.end()) {
      body.append(source, copied, uniform.start()).append(withDefaults(uniform));
    }
    body.append(source, copied, source.length());
    Set<String> renames = new LinkedHashSet<>();
    for (Matcher taken = TAKEN_NAME.matcher(body); taken.find(); ) {
      renames.add("#define " + taken.group(1) + " sceneflow_own_" + taken.group(1) + "\n");
    }
    return new TransitionSource(String.join("", renames), body.toString());
  }

  public static void reportRejection(Blend.Shader shader, String driversLog) {
    Log.warning(
        "OpenGL rejected the shader "
            + shader.name()
            + ", so a built-in effect plays in its place:\n"
            + driversLog);
  }

  /**
   * Some drivers reject any other character, even in a comment. A file in UTF-16 has arrived with a
   * NUL beside each letter.
   */
  private static String toAscii(String text) {
    return text.replace("\0", "").replaceAll("\r\n?", "\n").replaceAll("[^\\n\\t -~]", " ");
  }

  /**
   * Nothing ever sets these uniforms, so each becomes a variable that holds its default, or zero.
   */
  private static String withDefaults(Matcher uniform) {
    String type = uniform.group("type");
    String shared = uniform.group("line") != null ? uniform.group("line") : uniform.group("block");
    StringJoiner variables = new StringJoiner(", ", type + " ", ";");
    for (Matcher name = NAME.matcher(uniform.group("names")); name.find(); ) {
      if (name.group("name") != null) {
        String comment = name.group("value") != null ? name.group("value") : shared;
        variables.add(name.group("name") + " = " + type + "(" + value(comment) + ")");
      }
    }
    return variables.toString();
  }

  /** What is not understood goes to the driver as it is, which reports it on its line. */
  private static String value(@Nullable String comment) {
    if (comment == null) {
      return "0";
    }
    Matcher value = VALUE.matcher(comment.trim());
    return value.lookingAt() ? value.group() : comment;
  }
}

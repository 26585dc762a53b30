package dev.sceneflow.runtime.lwjgl.internal;

import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Turns a shader in the GL Transitions convention, written for WebGL, into GLSL 3.30. Lines keep
 * their numbers.
 */
final class TransitionSource {
  private static final String PRELUDE =
      """
    #version 330 core
    uniform sampler2D sceneflow_from;
    uniform sampler2D sceneflow_to;
    uniform float progress;
    uniform float ratio;
    in vec2 sceneflow_uv;
    out vec4 sceneflow_color;
    vec4 sceneflow_sample(sampler2D image, vec2 uv) { return texture(image, uv); }
    #define texture2D sceneflow_sample
    vec4 getFromColor(vec2 uv) { return texture(sceneflow_from, uv); }
    vec4 getToColor(vec2 uv) { return texture(sceneflow_to, uv); }
    vec4 transition(vec2 uv);
    void main() { sceneflow_color = vec4(transition(sceneflow_uv).rgb, 1.0); }
    """;

  /** Declares a name that WebGL leaves free and desktop GLSL has taken. */
  private static final Pattern TAKEN_NAME =
      Pattern.compile(
          "\\b(?:float|int|bool|void|[ib]?vec[234]|mat[234])\\s+(round|roundEven|trunc|modf|a?sinh|a?cosh|a?tanh|isnan|isinf|inverse|transpose|determinant|outerProduct|noise[1-4]|texture|smooth|centroid|layout|sample|filter|active|common|partition|patch|buffer|uint)\\b");

  private static final Pattern SUPPLIED =
      Pattern.compile(
          "(?m)^[ \\t]*(?:#[ \\t]*(?:version\\b|extension[ \\t]+GL_OES_standard_derivatives).*|uniform[ \\t]+(?:\\w+p[ \\t]+)?float[ \\t]+(?:progress|ratio)[ \\t]*;)");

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

  private TransitionSource() {}

  static String toFragmentShader(String transition) {
    String source = SUPPLIED.matcher(toAscii(transition)).replaceAll("");
    source =
        UNIFORM
            .matcher(source)
            .replaceAll(uniform -> Matcher.quoteReplacement(withDefaults(uniform.group())));
    String renames =
        TAKEN_NAME
            .matcher(source)
            .results()
            .map(taken -> taken.group(1))
            .distinct()
            .map(name -> "#define " + name + " sceneflow_own_" + name + "\n")
            .collect(Collectors.joining());
    return PRELUDE + renames + "#line 1\n" + source + "\n";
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
  private static String withDefaults(String declaration) {
    Matcher uniform = UNIFORM.matcher(declaration);
    if (!uniform.lookingAt()) {
      return declaration;
    }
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
    Matcher value = VALUE.matcher(comment.strip());
    return value.lookingAt() ? value.group() : comment;
  }
}

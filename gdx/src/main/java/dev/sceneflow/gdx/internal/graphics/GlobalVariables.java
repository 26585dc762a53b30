package dev.sceneflow.gdx.internal.graphics;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Moves the initialisers of a shader's global variables into functions. WebGL lets them read
 * uniforms, so published shaders do, but OpenGL ES wants constants. Lines keep their numbers.
 *
 * @param source the shader without those initialisers
 * @param calls the statements that run them, in order
 */
record GlobalVariables(String source, String calls) {
  private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|//[^\\n]*");
  private static final Pattern DIRECTIVE = Pattern.compile("#[ \\t]*(\\w*)[^\\n]*");
  private static final Pattern DECLARATION =
      Pattern.compile(
          "(?!const\\b)(?:uniform[ \\t]+)?((?:(?:low|medium|high)p[ \\t]+)?\\w+)[ \\t]+(\\w+\\s*[=,][^;{#]*;)");

  static GlobalVariables hoist(String shader) {
    String code = withoutComments(shader);
    Matcher directive = DIRECTIVE.matcher(code);
    Matcher declaration = DECLARATION.matcher(code);
    StringBuilder source = new StringBuilder();
    StringBuilder calls = new StringBuilder();
    // In brackets of any kind, and in #if, whose function might not be there to call.
    int depth = 0;
    boolean atStatement = true;
    for (int i = 0; i < code.length(); ) {
      char c = code.charAt(i);
      if (c == '#' && directive.region(i, code.length()).lookingAt()) {
        depth +=
            directive.group(1).startsWith("if") ? 1 : directive.group(1).equals("endif") ? -1 : 0;
        source.append(directive.group());
        i = directive.end();
      } else if (depth == 0
          && atStatement
          && declaration.region(i, code.length()).lookingAt()
          && declaration.group().contains("=")) {
        String function = "sceneflow_init" + i + "()";
        // What follows the type is an expression too: assignments with commas between them.
        String assignments = declaration.group(2);
        source.append(declaration.group(1) + " " + names(assignments) + "; ");
        source.append("void " + function + " { " + assignments + " }");
        calls.append(function).append(";");
        i = declaration.end();
      } else {
        depth += nesting(c);
        atStatement = Character.isWhitespace(c) ? atStatement : c == ';' || c == '}';
        source.append(c);
        i++;
      }
    }
    return new GlobalVariables(source.toString(), calls.toString());
  }

  private static String names(String assignments) {
    StringBuilder names = new StringBuilder();
    int depth = 0;
    boolean inName = true;
    for (int i = 0; i < assignments.length() - 1; i++) {
      char c = assignments.charAt(i);
      depth += nesting(c);
      inName = depth == 0 && c != '=' && (inName || c == ',');
      if (inName && !Character.isWhitespace(c)) {
        names.append(c);
      }
    }
    return names.toString();
  }

  private static int nesting(char c) {
    return c == '(' || c == '{' ? 1 : c == ')' || c == '}' ? -1 : 0;
  }

  private static String withoutComments(String shader) {
    StringBuilder code = new StringBuilder(shader);
    for (Matcher comment = COMMENT.matcher(shader); comment.find(); ) {
      code.replace(comment.start(), comment.end(), comment.group().replaceAll("[^\\n]", " "));
    }
    return code.toString();
  }
}

package dev.sceneflow.processor.read;

import dev.sceneflow.processor.compiler.CompilerEnv;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;

/** The first sentence of a scene's Javadoc, as plain text. */
public final class JavadocSummary {
  private static final Pattern END = Pattern.compile("(?<=[.!?])\\s|<p>|(^|\\n)\\s*@");
  private static final Pattern MARKUP = Pattern.compile("\\{@\\w+\\s+([^{}]*)}|</?[a-zA-Z][^<>]*>");

  private JavadocSummary() {}

  /** That of the scene of this canonical name, or empty. */
  public static String of(CompilerEnv env, String scene) {
    TypeElement type = env.type(scene);
    String comment = type == null ? null : env.elements().getDocComment(type);
    if (comment == null) {
      return "";
    }
    String sentence = END.split(comment, 2)[0];
    String text =
        MARKUP
            .matcher(sentence)
            .replaceAll(
                markup -> markup.group(1) == null ? "" : Matcher.quoteReplacement(markup.group(1)));
    return text.replaceAll("\\s+", " ")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&")
        .strip();
  }
}

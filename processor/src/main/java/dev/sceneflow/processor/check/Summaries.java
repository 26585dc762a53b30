package dev.sceneflow.processor.check;

import dev.sceneflow.processor.compiler.Host;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.TypeElement;

/** The first sentence of a scene's Javadoc, as plain text. */
final class Summaries {
  private static final Pattern END = Pattern.compile("(?<=[.!?])\\s|<p>|(^|\\n)\\s*@");
  private static final Pattern MARKUP = Pattern.compile("\\{@\\w+\\s+([^{}]*)}|</?[a-zA-Z][^<>]*>");

  private Summaries() {}

  static String of(Host host, String scene) {
    TypeElement type = host.type(scene);
    String comment = type == null ? null : host.elements().getDocComment(type);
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

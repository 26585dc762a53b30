package dev.sceneflow.processor.report;

/** Writes XML elements, escaping all text. */
final class Xml {
  private final StringBuilder out = new StringBuilder();
  private boolean inTag;

  /** Starts an element, which attributes may follow. */
  Xml open(String name) {
    finishTag();
    out.append('<').append(name);
    inTag = true;
    return this;
  }

  Xml set(String attribute, String value) {
    out.append(' ').append(attribute).append("=\"");
    escape(value);
    out.append('"');
    return this;
  }

  Xml set(String attribute, int value) {
    out.append(' ').append(attribute).append("=\"").append(value).append('"');
    return this;
  }

  Xml text(String text) {
    finishTag();
    escape(text);
    return this;
  }

  /** Adds markup of our own as it is. */
  Xml raw(String markup) {
    finishTag();
    out.append(markup);
    return this;
  }

  Xml close(String name) {
    if (inTag) {
      out.append("/>");
      inTag = false;
    } else {
      out.append("</").append(name).append('>');
    }
    return this;
  }

  private void finishTag() {
    if (inTag) {
      out.append('>');
      inTag = false;
    }
  }

  private void escape(String text) {
    out.append(
        text.replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;"));
  }

  @Override
  public String toString() {
    return out.toString();
  }
}

package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Position;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXNotRecognizedException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Parses XML into elements, with SAX because Android has no StAX. An element and its attributes are
 * all at the end of its start tag, which Tiled writes on one line.
 */
final class XmlElements extends DefaultHandler {
  private static final int MAX_DEPTH = 64;
  private static final int MAX_NODES = 1_000_000;
  private static final SAXParserFactory PARSERS = SAXParserFactory.newInstance();

  private final Deque<Draft> open = new ArrayDeque<>();
  private final List<Element> roots = new ArrayList<>();
  private Locator locator = new LocatorImpl();
  private int nodes;

  private XmlElements() {}

  static Element root(String text) throws FatalFault {
    // No switch that turns entities off is on every platform.
    int entity = text.indexOf("<!ENTITY");
    if (entity >= 0) {
      throw syntax(
          Position.in(text, entity),
          "This declares an XML entity, and those are never read. Write its text in its place.");
    }
    XmlElements handler = new XmlElements();
    try {
      newParser().parse(new InputSource(new StringReader(text)), handler);
      return handler.roots.get(0);
    } catch (SAXException | IOException e) {
      throw e.getCause() instanceof FatalFault limit ? limit : handler.syntaxFault(text, e);
    }
  }

  private static synchronized SAXParser newParser() {
    try {
      return withoutLimitOnEscapes(PARSERS.newSAXParser());
    } catch (ParserConfigurationException | SAXException e) {
      throw new IllegalStateException("This platform has no XML parser.", e);
    }
  }

  /** A recent JDK allows a file 100,000 escaped characters, which JSON in properties can exceed. */
  private static SAXParser withoutLimitOnEscapes(SAXParser parser) throws SAXException {
    try {
      parser.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
      parser.setProperty("jdk.xml.totalEntitySizeLimit", "0");
    } catch (SAXNotRecognizedException notTheJdksParser) {
      // Then it has no such limit.
    }
    return parser;
  }

  @Override
  public void setDocumentLocator(Locator locator) {
    this.locator = locator;
  }

  /** Old maps name a DTD by its address, and nothing needs it. */
  @Override
  public InputSource resolveEntity(String publicId, String systemId) {
    return new InputSource(new StringReader(""));
  }

  @Override
  public void startElement(String uri, String localName, String name, Attributes attributes)
      throws SAXException {
    nodes += 1 + attributes.getLength() + pointsIn(attributes);
    if (open.size() == MAX_DEPTH) {
      throw limit("Elements may be nested " + MAX_DEPTH + " deep. Flatten this one.");
    } else if (nodes > MAX_NODES) {
      throw limit(
          "A file may hold "
              + MAX_NODES
              + " elements, attributes and points. Split it, or set its Tile Layer Format to CSV.");
    }
    Draft element = new Draft(name, position());
    for (int i = 0; i < attributes.getLength(); i++) {
      element.set(attributes.getQName(i), attributes.getValue(i));
    }
    open.push(element);
  }

  @Override
  public void characters(char[] characters, int start, int length) {
    open.element().append(characters, start, length);
  }

  @Override
  public void endElement(String uri, String localName, String name) {
    Element element = open.pop().done();
    if (open.isEmpty()) {
      roots.add(element);
    } else {
      open.element().add(element);
    }
  }

  /** A polygon has them all in one attribute, and each takes as much memory as an element. */
  private static int pointsIn(Attributes attributes) {
    String points = attributes.getValue("points");
    return points == null ? 0 : (int) points.chars().filter(c -> c <= ' ').count();
  }

  private Position position() {
    return position(locator.getLineNumber(), locator.getColumnNumber());
  }

  private static Position position(int line, int column) {
    return new Position(Math.max(1, line), Math.max(1, column));
  }

  /** The parser's own words do not name the two usual causes. */
  private FatalFault syntaxFault(String text, Exception e) {
    int conflict = text.indexOf("\n<<<<<<< ");
    if (conflict >= 0) {
      return syntax(
          Position.in(text, conflict + 1), "This marks a conflict of a merge. Resolve it.");
    }
    String rootsEnd = open.isEmpty() ? "</" : "</" + open.getLast().name() + ">";
    if (roots.isEmpty() && !text.contains(rootsEnd)) {
      return syntax(
          Position.in(text, text.length()),
          "The file ends too early. It is cut off. Restore it, or save it again.");
    }
    return syntax(
        e instanceof SAXParseException at
            ? position(at.getLineNumber(), at.getColumnNumber())
            : position(),
        "The XML is damaged. " + e.getMessage());
  }

  private static FatalFault syntax(Position position, String message) {
    return new FatalFault(Fault.Kind.DEFINITION_SYNTAX, position, message);
  }

  private SAXException limit(String message) {
    return new SAXException(new FatalFault(Fault.Kind.DEFINITION_LIMIT, position(), message));
  }
}

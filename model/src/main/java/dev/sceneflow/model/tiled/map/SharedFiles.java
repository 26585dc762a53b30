package dev.sceneflow.model.tiled.map;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Position;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The files that maps refer to: tilesets, templates and the project. Each is read once. */
public final class SharedFiles {

  private final Opener opener;
  private final String project;
  private final Cache<Tileset> tilesets = new Cache<>("tileset", this::readTileset);
  private final Cache<MapObject> templates = new Cache<>("template", this::readTemplate);
  private final Cache<Classes> projects = new Cache<>("project", this::readProject);
  private final Cache<Classes> objectTypes = new Cache<>("project", Classes::of);
  private Classes classes = Classes.NONE;

  /** {@code project} is the resource that has the classes' defaults, or empty. */
  public SharedFiles(Opener opener, String project) {
    this.opener = opener;
    this.project = project;
  }

  /** The classes, whose faults are said to be at the start of the map that asks. */
  Classes classes() throws FatalFault {
    if (!project.isEmpty()) {
      classes = projects.get("", project, Position.START);
    }
    return classes;
  }

  /** The tileset that an element of the file {@code from} holds or names. */
  Tileset tileset(Element element, String from, PropertyReader properties) throws FatalFault {
    return element.get("source").isEmpty()
        ? new TilesetReader(from, properties).read(element)
        : tilesets.get(from, element.get("source"), element.positionOf("source"));
  }

  /** The template of an object in the file {@code from}. */
  MapObject template(Element object, String from) throws FatalFault {
    return object.get("template").isEmpty()
        ? ObjectReader.BLANK
        : templates.get(from, object.get("template"), object.positionOf("template"));
  }

  private Tileset readTileset(Element root, String file) throws FatalFault {
    return new TilesetReader(file, new PropertyReader(file, classes)).read(root);
  }

  private MapObject readTemplate(Element root, String file) throws FatalFault {
    PropertyReader properties = new PropertyReader(file, classes);
    NavigableMap<Integer, Tileset> own = new TreeMap<>();
    for (Element tileset : root.children("tileset")) {
      own.put(new Attributes(tileset).positive("firstgid"), tileset(tileset, file, properties));
    }
    Element object = root.child("object").orElse(null);
    if (object == null) {
      throw new FatalFault(
          Fault.Kind.DEFINITION_KEY, root.position(), "It has no object. Save it again in Tiled.");
    }
    return new ObjectReader(new Tilesets(own), properties).read(object, ObjectReader.BLANK);
  }

  /** Up to Tiled 1.8, a project keeps its objects' types in another file. */
  private Classes readProject(Element root, String file) throws FatalFault {
    Classes own = Classes.of(root, file);
    String other = root.get("objectTypesFile");
    if (other.isEmpty()) {
      return own;
    }
    Map<String, List<Element>> all =
        new HashMap<>(objectTypes.get(file, other, root.positionOf("objectTypesFile")).members());
    all.putAll(own.members());
    return new Classes(file, all);
  }

  private static FatalFault shared(Fault.Kind kind, Position reference, String message) {
    return new FatalFault(new Fault(kind, reference, message, /* shared= */ true));
  }

  /** Opens a resource by its path from the class path's root. */
  public interface Opener {
    InputStream open(String resource) throws IOException;
  }

  private interface Parser<T> {
    T parse(Element root, String file) throws FatalFault;
  }

  private final class Cache<T> {
    private final Map<String, T> read = new HashMap<>();
    private final Map<String, Fault> broken = new HashMap<>();
    private final String kind;
    private final Parser<T> parser;

    Cache(String kind, Parser<T> parser) {
      this.kind = kind;
      this.parser = parser;
    }

    /** The file that {@code from} names at {@code reference}, where any fault is said to be. */
    T get(String from, String path, Position reference) throws FatalFault {
      String subject = "The " + kind + " " + Spelling.quote(path);
      String file = ResourcePaths.resolve(from, path).orElse(null);
      if (file == null) {
        throw shared(
            Fault.Kind.DEFINITION_VALUE,
            reference,
            subject
                + " is outside the resources, so the game would not have it. Move it in among them, and name it by a relative path.");
      }
      try {
        if (!read.containsKey(file) && !broken.containsKey(file)) {
          read.put(file, parser.parse(Documents.parse(Documents.read(opener, file), kind), file));
        }
      } catch (FatalFault e) {
        broken.put(file, e.fault());
      } catch (IOException | InvalidPathException e) {
        boolean missing = e instanceof NoSuchFileException || e instanceof FileNotFoundException;
        throw shared(
            Fault.Kind.DEFINITION_VALUE,
            reference,
            subject
                + (missing
                    ? " is missing: the resources have no "
                        + file
                        + ". Add it, or correct the path."
                    : " could not be read: " + e));
      }
      Fault fault = broken.get(file);
      if (fault != null) {
        throw shared(
            fault.kind(),
            reference,
            "This "
                + kind
                + " has a fault. "
                + file
                + ":"
                + fault.position()
                + ": "
                + fault.message());
      }
      return requireNonNull(read.get(file));
    }
  }
}

package dev.sceneflow.model.tiled.map;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.json.Value;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Resources in memory, of which {@code maps/a.tmx} is the map that is read. */
public final class MapFiles {
  public static final String MAP = "maps/a.tmx";
  public static final String SHEET =
      """
      <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>""";

  public final List<String> opened = new ArrayList<>();
  private final Map<String, byte[]> files = new HashMap<>();
  private String project = "";

  /** A map of 16-pixel cells, whose body starts on line 2. */
  public static MapFiles xml(String body) {
    return whole(
        "<map width=\"3\" height=\"2\" tilewidth=\"16\" tileheight=\"16\">\n" + body + "</map>");
  }

  public static MapFiles objects(String objects) {
    return xml("<objectgroup>" + objects + "</objectgroup>");
  }

  static MapFiles json(String members) {
    return whole(
        "{\"width\": 3, \"height\": 2, \"tilewidth\": 16, \"tileheight\": 16,\n" + members + "}");
  }

  public static MapFiles whole(String map) {
    return new MapFiles().with(MAP, map);
  }

  public MapFiles with(String resource, String content) {
    return with(resource, content.getBytes(UTF_8));
  }

  public MapFiles with(String resource, byte[] content) {
    files.put(resource, content);
    return this;
  }

  MapFiles withProject(String resource, String content) {
    project = resource;
    return with(resource, content);
  }

  public InputStream open(String resource) throws IOException {
    opened.add(resource);
    byte[] content = files.get(resource);
    if (content == null) {
      throw new NoSuchFileException(resource);
    }
    return new ByteArrayInputStream(content);
  }

  TiledMap read() {
    Faults faults = new Faults();
    Optional<TiledMap> map = read(faults);
    assertThat(faults.list()).isEmpty();
    return map.orElseThrow();
  }

  List<MapObject> allObjects() {
    return read().layers().stream().flatMap(layer -> layer.objects().stream()).toList();
  }

  /** Each as its position, code and message. */
  List<String> faults() {
    Faults faults = new Faults();
    read(faults);
    return describe(faults);
  }

  String fault() {
    assertThat(faults()).hasSize(1);
    return faults().get(0);
  }

  public static List<String> describe(Faults faults) {
    return faults.list().stream()
        .map(fault -> fault.position() + " " + fault.code() + " " + fault.message())
        .toList();
  }

  /** A value in short, with each text in quotes. */
  static String shown(Value value) {
    return switch (value.kind()) {
      case OBJECT ->
          value.members().stream()
              .map(member -> member.key() + "=" + shown(member.value()))
              .sorted()
              .collect(joining(", ", "{", "}"));
      case LIST -> value.items().stream().map(MapFiles::shown).toList().toString();
      case TEXT -> "'" + value.text() + "'";
      default -> value.text();
    };
  }

  private Optional<TiledMap> read(Faults faults) {
    try {
      return Optional.of(
          MapReader.read(
              requireNonNull(files.get(MAP)), MAP, new SharedFiles(this::open, project), faults));
    } catch (FatalFault e) {
      faults.add(e.fault());
      return Optional.empty();
    }
  }
}

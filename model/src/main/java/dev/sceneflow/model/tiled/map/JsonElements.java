package dev.sceneflow.model.tiled.map;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;
import static dev.sceneflow.model.tiled.map.Draft.get;

import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.Value.Kind;
import dev.sceneflow.model.json.Value.Member;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Retells a JSON file of Tiled's as the XML that means the same. Positions are the JSON's. */
final class JsonElements {
  private JsonElements() {}

  /** The root of a file that is taken for a {@code kind} unless it says otherwise. */
  static Element root(Value json, String kind) {
    if (json.kind() == Kind.LIST) {
      return new Draft("objecttypes", json).add(each("objecttype", json)).done();
    }
    String type = get(json, "type").text();
    return element(type.isEmpty() ? kind : type, json);
  }

  private static Element element(String name, Value json) {
    Draft draft = new Draft(name, json);
    for (Member member : json.members()) {
      Value value = member.value();
      switch (member.key()) {
        case "layers" -> value.items().forEach(layer -> draft.add(layer(layer)));
        case "tilesets" -> draft.add(each("tileset", value));
        case "objects" -> draft.add(each("object", value));
        case "propertyTypes" -> draft.add(each("objecttype", value));
        case "tiles" -> draft.add(each("tile", value));
        case "tileset", "object", "objectgroup", "tileoffset" ->
            draft.add(element(member.key(), value));
        case "animation" -> draft.add(new Draft("animation", value).add(each("frame", value)));
        case "properties", "members" ->
            draft.add(PropertyElements.of(value, get(json, "propertytypes")));
        case "image" -> draft.add(image(json, value));
        case "data", "chunks" -> draft.add(data(json, member));
        case "polygon", "polyline" -> draft.add(points(member));
        case "text" -> draft.add(new Draft("text", value).text(get(value, "text").text()));
        case "ellipse", "capsule", "point" -> {
          if (value.text().equals("true")) {
            draft.add(new Draft(member.key(), value));
          }
        }
        default -> draft.set(member.key(), value);
      }
    }
    if (name.equals("tileset")) {
      draft.add(tilesByKey(json));
    }
    return draft.done();
  }

  private static List<Element> each(String name, Value list) {
    return list.items().stream().map(item -> element(name, item)).collect(toImmutableList());
  }

  private static Element layer(Value json) {
    String type = get(json, "type").text();
    return element(MapReader.LAYERS.contains(type) ? type : "layer", json);
  }

  /** Before 1.2, tiles and their properties were two objects with the ids as keys. */
  private static List<Element> tilesByKey(Value tileset) {
    Map<String, List<Member>> tiles = new LinkedHashMap<>();
    for (String part : List.of("tiles", "tileproperties")) {
      for (Member tile : get(tileset, part).members()) {
        List<Member> members = tiles.computeIfAbsent(tile.key(), id -> new ArrayList<>());
        Position at = tile.position();
        members.add(new Member("id", at, Value.scalar(Kind.NUMBER, at, tile.key())));
        members.addAll(
            part.equals("tiles")
                ? tile.value().members()
                : List.of(new Member("properties", at, tile.value())));
      }
    }
    return tiles.values().stream()
        .map(
            all ->
                element("tile", new Value(Kind.OBJECT, all.get(0).position(), "", List.of(), all)))
        .collect(toImmutableList());
  }

  private static Draft image(Value owner, Value source) {
    return new Draft("image", source)
        .set("source", source)
        .set("width", get(owner, "imagewidth"))
        .set("height", get(owner, "imageheight"))
        .set("trans", get(owner, "transparentcolor"));
  }

  private static Draft data(Value layer, Member member) {
    Draft data = new Draft("data", member.value());
    data.set("encoding", get(layer, "encoding"))
        .set("encoding", Value.scalar(Kind.TEXT, member.position(), "csv"))
        .set("compression", get(layer, "compression"));
    if (member.key().equals("data")) {
      return cells(data, member.value());
    }
    for (Value json : member.value().items()) {
      Draft chunk = new Draft("chunk", json);
      List.of("x", "y", "width", "height").forEach(key -> chunk.set(key, get(json, key)));
      data.add(cells(chunk, get(json, "data")));
    }
    return data;
  }

  /** The parser has made one text of a list, unless there is more than digits in it. */
  private static Draft cells(Draft holder, Value cells) {
    return holder.text(
        cells.items().isEmpty()
            ? cells.text()
            : cells.items().stream()
                .map(cell -> cell.asWholeNumber().map(String::valueOf).orElse("?"))
                .collect(Collectors.joining(",")));
  }

  private static Draft points(Member shape) {
    String points =
        shape.value().items().stream()
            .map(point -> get(point, "x").text() + "," + get(point, "y").text())
            .collect(Collectors.joining(" "));
    return new Draft(shape.key(), shape.value())
        .set("points", Value.scalar(Kind.TEXT, shape.value().position(), points));
  }
}

package dev.sceneflow.runtime.internal.places;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.Value.Kind;
import dev.sceneflow.runtime.world.PropertyMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Properties that still know where they were written, so that a wrong type can be located. */
final class JsonProperties implements PropertyMap {
  private final String file;
  private final Position position;
  private final Map<String, Value> values;

  private JsonProperties(String file, Position position, Map<String, Value> values) {
    this.file = file;
    this.position = position;
    this.values = values.isEmpty() ? Map.of() : Collections.unmodifiableMap(values);
  }

  static JsonProperties of(String file, Value object) {
    Map<String, Value> values = new LinkedHashMap<>();
    for (Value.Member member : object.members()) {
      if (member.value().kind() != Kind.NULL) {
        values.put(member.key(), member.value());
      }
    }
    return new JsonProperties(file, object.position(), values);
  }

  JsonProperties with(String key, Kind kind, String text) {
    Map<String, Value> changed = new LinkedHashMap<>(values);
    changed.put(
        Spelling.same(key, values.keySet()).orElse(key), Value.scalar(kind, position, text));
    return new JsonProperties(file, position, changed);
  }

  @Override
  public Set<String> keys() {
    return values.keySet();
  }

  @Override
  public boolean has(String key) {
    return find(key) != null;
  }

  @Override
  public String getString(String key) {
    return text(key, require(key));
  }

  @Override
  public String getString(String key, String fallback) {
    return has(key) ? getString(key) : fallback;
  }

  @Override
  public int getInt(String key) {
    Value value = require(key);
    return value
        .asWholeNumber()
        .filter(number -> number >= Integer.MIN_VALUE && number <= Integer.MAX_VALUE)
        .orElseThrow(() -> wrong(key, value, "a whole number that an int can hold"))
        .intValue();
  }

  @Override
  public int getInt(String key, int fallback) {
    return has(key) ? getInt(key) : fallback;
  }

  @Override
  public float getFloat(String key) {
    return number(key, require(key));
  }

  @Override
  public float getFloat(String key, float fallback) {
    return has(key) ? getFloat(key) : fallback;
  }

  @Override
  public boolean getBoolean(String key) {
    return Boolean.parseBoolean(expect(key, require(key), Kind.BOOLEAN, "true or false").text());
  }

  @Override
  public boolean getBoolean(String key, boolean fallback) {
    return has(key) ? getBoolean(key) : fallback;
  }

  @Override
  public Vector3fc getVector(String key) {
    return vector(key, require(key));
  }

  @Override
  public List<Vector3fc> getVectors(String key) {
    return items(key).map(item -> vector(key, item)).collect(toImmutableList());
  }

  @Override
  public List<String> getStrings(String key) {
    return require(key).kind() == Kind.LIST
        ? items(key).map(item -> text(key, item)).collect(toImmutableList())
        : List.of(getString(key));
  }

  @Override
  public PropertyMap getMap(String key) {
    return map(key, require(key));
  }

  @Override
  public List<PropertyMap> getMaps(String key) {
    return items(key).map(item -> map(key, item)).collect(toImmutableList());
  }

  @Override
  public String toString() {
    return "properties " + keys();
  }

  private @Nullable Value find(String key) {
    Value exact = values.get(key);
    return exact != null || values.isEmpty()
        ? exact
        : Spelling.same(key, keys()).map(values::get).orElse(null);
  }

  private Value require(String key) {
    Value value = find(key);
    if (value == null) {
      throw new NoSuchElementException(
          file
              + ":"
              + position
              + ": There is no property "
              + Spelling.quote(key)
              + " here."
              + Spelling.suggest(key, keys()));
    }
    return value;
  }

  private Stream<Value> items(String key) {
    return expect(key, require(key), Kind.LIST, "a list").items().stream();
  }

  private PropertyMap map(String key, Value value) {
    return of(file, expect(key, value, Kind.OBJECT, "an object"));
  }

  private String text(String key, Value value) {
    return switch (value.kind()) {
      case TEXT, NUMBER, BOOLEAN -> value.text();
      case OBJECT, LIST, NULL -> throw wrong(key, value, "a text");
    };
  }

  private float number(String key, Value value) {
    float number = Float.parseFloat(expect(key, value, Kind.NUMBER, "a number").text());
    if (Float.isInfinite(number)) {
      throw wrong(key, value, "a number that a float can hold");
    }
    return number;
  }

  private Vector3fc vector(String key, Value value) {
    List<Value> items = value.items();
    if (items.size() != 2 && items.size() != 3) {
      throw wrong(key, value, "a list of two or three numbers");
    }
    return new Vector3f(
        number(key, items.get(0)),
        number(key, items.get(1)),
        items.size() == 3 ? number(key, items.get(2)) : 0);
  }

  private Value expect(String key, Value value, Kind kind, String expected) {
    if (value.kind() != kind) {
      throw wrong(key, value, expected);
    }
    return value;
  }

  private IllegalArgumentException wrong(String key, Value value, String expected) {
    return new IllegalArgumentException(
        file
            + ":"
            + value.position()
            + ": The property "
            + Spelling.quote(key)
            + " must be "
            + expected
            + ", but is "
            + value.describe()
            + ".");
  }
}

package dev.sceneflow.model.tiled.map;

import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Value;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Looks up the properties that a game gave something in Tiled. */
public final class CustomProperties {
  private CustomProperties() {}

  /** The property of this name, whatever its case and separators. */
  public static Optional<Value> find(Value properties, String name) {
    Map<String, Value> byName = new HashMap<>();
    properties.members().forEach(member -> byName.put(member.key(), member.value()));
    return byName.isEmpty()
        ? Optional.empty()
        : Spelling.same(name, byName.keySet()).map(byName::get);
  }
}

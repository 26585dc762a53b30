package dev.sceneflow.model.tiled.map;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The classes of a Tiled project, or the object types of the versions before 1.9. */
record Classes(String file, Map<String, List<Element>> members) {
  static final Classes NONE = new Classes("", Map.of());

  static Classes of(Element root, String file) {
    Map<String, List<Element>> members = new HashMap<>();
    for (Element type : root.children("objecttype")) {
      members.put(type.get("name"), type.child("properties").orElse(type).children("property"));
    }
    return new Classes(file, members);
  }

  List<Element> membersOf(String type) {
    return members.getOrDefault(type, List.of());
  }
}

package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.model.definition.DefinitionFile.Labels;
import dev.sceneflow.model.definition.DefinitionFile.Vector;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.runtime.world.Part;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The labels that every entry of a definition has. */
abstract class LoadedPart implements Part {
  private final String id;
  private final String type;
  private final JsonProperties properties;

  LoadedPart(String file, Labels labels) {
    id = labels.id();
    type = labels.type();
    properties = JsonProperties.of(file, labels.properties());
  }

  static Vector3fc toJoml(Vector vector) {
    return new Vector3f(vector.x(), vector.y(), vector.z());
  }

  /** How messages name a part, such as {@code chest "gold"}. */
  static String describe(Part part, String untyped) {
    return (part.type().isEmpty() ? untyped : part.type())
        + (part.id().isEmpty() ? "" : " " + Spelling.quote(part.id()));
  }

  @Override
  public final String id() {
    return id;
  }

  @Override
  public final String type() {
    return type;
  }

  @Override
  public final JsonProperties properties() {
    return properties;
  }
}

package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.model.definition.DefinitionFile.ObjectEntry;
import dev.sceneflow.runtime.world.PlacedObject;
import org.joml.Vector3fc;

/** An entry of a definition's objects. */
final class LoadedObject extends LoadedPart implements PlacedObject {
  private final Vector3fc position;

  LoadedObject(String file, ObjectEntry entry) {
    super(file, entry.labels());
    position = toJoml(entry.position());
  }

  @Override
  public Vector3fc position() {
    return position;
  }

  @Override
  public String toString() {
    return describe(this, "object");
  }
}

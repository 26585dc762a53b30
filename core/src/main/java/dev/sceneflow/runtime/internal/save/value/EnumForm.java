package dev.sceneflow.runtime.internal.save.value;

import dev.sceneflow.model.json.Value;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.io.IOException;

/** An enum's constant or a place, as its name. */
public final class EnumForm extends NamedForm {
  private final Enum<?>[] constants;

  public EnumForm(String type, Enum<?>[] constants) {
    super(type, constants instanceof DefinitionKey[] ? "place" : "constant");
    this.constants = constants.clone();
    for (Enum<?> constant : constants) {
      add(constant, constant instanceof DefinitionKey key ? key.placeName() : constant.name());
    }
  }

  @SuppressWarnings("EnumOrdinal") // An index in memory, which is never saved.
  public void add(Enum<?> constant, String id, String... was) {
    name(constant.ordinal(), id, was);
  }

  @Override
  @SuppressWarnings("EnumOrdinal")
  void writePresent(Object value, Output out) throws IOException {
    out.count().writeString(ids.get(((Enum<?>) value).ordinal()));
  }

  @Override
  Object readPresent(Value json) {
    if (json.kind() != Value.Kind.TEXT) {
      throw Misfit.expected("the name of a " + type + ", in quotes", json);
    }
    int index = indexOf(json.text(), json.position());
    return index == DROPPED ? ABSENT : constants[index];
  }
}

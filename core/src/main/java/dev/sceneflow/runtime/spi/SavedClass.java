package dev.sceneflow.runtime.spi;

import dev.sceneflow.runtime.internal.save.value.ObjectForm;
import java.util.List;

/** What is saved of a scene, a group or a layer, as generated code describes it. */
public final class SavedClass {
  private final String id;
  private final List<String> was;
  private final SavedType arguments;
  private final SavedType fields;

  /** Starts with no argument and no field. */
  public SavedClass(String id, String... was) {
    this.id = id;
    this.was = List.of(was);
    arguments = new SavedType(ObjectForm.ofArguments(id));
    fields = new SavedType(ObjectForm.ofFields(id));
  }

  /** The name that it is saved under. */
  public String id() {
    return id;
  }

  /** Those that earlier releases saved it under. */
  public List<String> was() {
    return was;
  }

  /** A scene's {@code @Arg}s. */
  public SavedType arguments() {
    return arguments;
  }

  /** Its fields, in the order of {@link Binding#savedFields}. */
  public SavedType fields() {
    return fields;
  }
}

package dev.sceneflow.processor.spec;

import com.squareup.javapoet.ClassName;

/** The runtime's types, by name, since the processor does not depend on the runtime. */
public final class RuntimeTypes {
  private static final String ROOT = "dev.sceneflow.runtime";

  public static final ClassName ARRIVAL = ClassName.get(ROOT, "Arrival");
  public static final ClassName CLOSE_REQUEST = ClassName.get(ROOT, "CloseRequest");
  public static final ClassName LOADING = ClassName.get(ROOT, "Loading");
  public static final ClassName OUTCOME = ClassName.get(ROOT, "Outcome");
  public static final ClassName PROGRESS = ClassName.get(ROOT, "Progress");
  public static final ClassName SCENE_FAILURE = ClassName.get(ROOT, "SceneFailure");
  public static final ClassName SCENE_SCOPE = ClassName.get(ROOT, "SceneScope");
  public static final ClassName SIZE = ClassName.get(ROOT, "Size");
  public static final ClassName CANVAS = ClassName.get(ROOT + ".graphics", "Canvas");
  public static final ClassName INPUT = ClassName.get(ROOT + ".input", "Input");
  public static final ClassName INPUT_EVENT = ClassName.get(ROOT + ".input", "InputEvent");
  public static final ClassName SNAPSHOT = ClassName.get(ROOT + ".save", "Snapshot");
  public static final ClassName SNAPSHOTS = ClassName.get(ROOT + ".save", "Snapshots");
  public static final ClassName DEFINITION_KEY = ClassName.get(ROOT + ".world", "DefinitionKey");
  public static final ClassName SCENE_STATE = ClassName.get(ROOT + ".world", "SceneState");
  public static final ClassName GLOBAL_REQUESTS = ClassName.get(ROOT + ".spi", "GlobalRequests");
  public static final ClassName GROUP_BINDING = ClassName.get(ROOT + ".spi", "GroupBinding");
  public static final ClassName LAYER_BINDING = ClassName.get(ROOT + ".spi", "LayerBinding");
  public static final ClassName PARAMETER = ClassName.get(ROOT + ".spi", "Parameter");
  public static final ClassName REGISTRY = ClassName.get(ROOT + ".spi", "Registry");
  public static final ClassName REQUESTS = ClassName.get(ROOT + ".spi", "Requests");
  public static final ClassName SAVED_CLASS = ClassName.get(ROOT + ".spi", "SavedClass");
  public static final ClassName SAVED_TYPE = ClassName.get(ROOT + ".spi", "SavedType");
  public static final ClassName SCENE_BINDING = ClassName.get(ROOT + ".spi", "SceneBinding");
  public static final ClassName VISIT = ClassName.get(ROOT + ".spi", "Visit");
  public static final ClassName WIRING = ClassName.get(ROOT + ".spi", "Wiring");

  private RuntimeTypes() {}
}

package dev.sceneflow.processor.spec;

/** A scene, a group or a layer, as it was read. */
public sealed interface FlowClass permits SceneSpec, GroupSpec, LayerSpec {
  ClassSpec type();
}

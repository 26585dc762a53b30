package dev.sceneflow.processor.spec;

import dev.sceneflow.model.LayerInfo;

/** A layer. */
public record LayerSpec(ClassSpec type, LayerInfo info) implements FlowClass {}

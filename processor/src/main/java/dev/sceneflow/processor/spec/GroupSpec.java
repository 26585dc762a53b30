package dev.sceneflow.processor.spec;

import dev.sceneflow.model.GroupInfo;

/** A group. Its transitions are among those of its members. */
public record GroupSpec(ClassSpec type, GroupInfo info) implements FlowClass {}

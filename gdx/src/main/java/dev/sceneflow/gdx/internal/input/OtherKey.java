package dev.sceneflow.gdx.internal.input;

import dev.sceneflow.runtime.input.InputEvent;

/** A key that has a code in libGDX and no name in SceneFlow went down or up. */
record OtherKey(int code, boolean down) implements InputEvent {}

package dev.sceneflow.runtime.input;

/** Anything that is up or down. */
public sealed interface Button permits Key, MouseButton, PadButton {}

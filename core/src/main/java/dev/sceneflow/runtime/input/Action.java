package dev.sceneflow.runtime.input;

/** Marks a game's own enum of what the player can do, for {@link Controls} to bind. */
public interface Action {}

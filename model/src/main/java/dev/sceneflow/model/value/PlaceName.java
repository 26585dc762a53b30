package dev.sceneflow.model.value;

/** A place, and the canonical name of the enum that it is a constant of. */
public record PlaceName(String type, String place) {}

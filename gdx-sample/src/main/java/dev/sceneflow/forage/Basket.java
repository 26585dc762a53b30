package dev.sceneflow.forage;

import dev.sceneflow.annotations.SceneGroup;
import java.util.HashSet;
import java.util.Set;

/** What the hedgehog takes from map to map. */
@SceneGroup
final class Basket {
  static final int FULL = 4;

  /** An object's id is unique only in its map, so each has the map's name before it. */
  final Set<String> berries = new HashSet<>();

  float seconds;
}

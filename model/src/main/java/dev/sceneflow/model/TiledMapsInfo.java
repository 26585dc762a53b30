package dev.sceneflow.model;

import java.util.List;

/**
 * What a scene's {@code @TiledMaps} declares.
 *
 * @param solid the names of the layers and groups that block
 * @param doors the classes of object that are triggers
 * @param project the resource with the defaults of classes, or empty
 */
public record TiledMapsInfo(List<String> solid, List<Door> doors, String project) {
  /** Copies the lists. */
  public TiledMapsInfo {
    solid = List.copyOf(solid);
    doors = List.copyOf(doors);
  }

  /**
   * A class of object that is a trigger.
   *
   * @param type the class
   * @param transition what it fires, or empty if each object names its own
   * @param args each as {@code argument=property}
   */
  public record Door(String type, String transition, List<String> args) {
    /** Copies the list. */
    public Door {
      args = List.copyOf(args);
    }
  }
}

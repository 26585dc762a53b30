package dev.sceneflow.model.runs;

import java.util.function.Supplier;

/** Lets a {@code TransitionTable} show its places to this package, with no method in the API. */
public abstract class PlaceMapHolder {
  Supplier<PlaceMap> reader = () -> PlaceMap.NONE;

  protected PlaceMapHolder() {}
}

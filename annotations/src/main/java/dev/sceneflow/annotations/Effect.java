package dev.sceneflow.annotations;

/** How a change of scene looks. Going back plays the push's effect in reverse. */
public enum Effect {
  /** {@link #CUT} for a push, and {@link #FADE} for anything else. */
  DEFAULT,
  /** The new scene appears at once. */
  CUT,
  /** Fades to black, loads, and fades in. */
  FADE,
  /** The old picture dissolves into the new scene. */
  CROSSFADE,
  /** Both pictures move left, the new one following the old. */
  SLIDE_LEFT,
  /** Both pictures move right, the new one following the old. */
  SLIDE_RIGHT,
  /** Both pictures move up, the new one following the old. */
  SLIDE_UP,
  /** Both pictures move down, the new one following the old. */
  SLIDE_DOWN,
  /** An edge crosses from left to right and uncovers the new scene. */
  WIPE,
  /** The new scene opens from the centre in a growing circle. */
  IRIS;

  /** How long an effect lasts unless its transition says otherwise. */
  public static final int DEFAULT_MILLIS = 400;
}

package dev.sceneflow.runtime.devtools.inspector;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.graphics.Color;
import java.util.List;

/** The colours of the inspector and the storyboard. */
public final class Palette {
  public static final Color BACKDROP = Color.rgb(0x0B0E14);
  static final Color PANEL = Color.rgb(0x161B24);
  public static final Color TILE = Color.rgb(0x262E3C);
  public static final Color TEXT = Color.rgb(0xE6EAF0);
  public static final Color DIM = Color.rgb(0x93A0B4);
  static final Color BAD = Color.rgb(0xFF7B72);
  static final Color LIT = Color.rgb(0xFFD166);
  static final Color ON_STACK = Color.rgb(0x5A4E2A);
  static final Color SELECTED = Color.rgb(0x2F5C99);
  static final Color GOOD = Color.rgb(0x5FC98A);
  static final Color ERROR_PANEL = Color.rgb(0x5C1418);

  /** The kinds of transition that a line can stand for. */
  public static final List<TransitionInfo.Kind> KINDS =
      List.of(TransitionInfo.Kind.REPLACE, TransitionInfo.Kind.PUSH, TransitionInfo.Kind.RESET);

  private static final Color PUSH = Color.rgb(0x62B0FF);
  private static final Color RESET = Color.rgb(0xE08AD8);

  private Palette() {}

  public static Color of(TransitionInfo.Kind kind) {
    return switch (kind) {
      case PUSH -> PUSH;
      case RESET -> RESET;
      default -> DIM;
    };
  }
}

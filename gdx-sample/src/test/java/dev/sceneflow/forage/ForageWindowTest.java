package dev.sceneflow.forage;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.xvfb.Program;
import dev.sceneflow.runtime.xvfb.Screenshot;
import dev.sceneflow.runtime.xvfb.Xvfb;
import java.util.function.Predicate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Plays the game on libGDX's own backend. Its frames are saved in {@code target/screenshots}. */
final class ForageWindowTest {
  private static final int WOODS = 0x24552F;
  private static final int BUTTON = 0x6B4630;
  private static final int BUTTON_UNDER_POINTER = 0x8D6141;
  private static final int BERRY = 0xE03A4E;
  private static final int DIMMED_BERRY = 0x5A171F;

  @AutoClose private final Xvfb xvfb = Xvfb.start(960, 576);

  @Test
  void aPlayerEatsABerryPausesTravelsGivesUpAndQuits() {
    try (Program game = xvfb.launch(Main.class)) {
      see("menu", screen -> screen.has(0, 0, WOODS) && screen.has(380, 260, BUTTON));
      click(380, 260);

      see("level", screen -> hasBerry(screen, 3, 9, BERRY) && hasBerry(screen, 16, 2, BERRY));
      xvfb.xdotool("mousemove", "792", "120");
      // A press in the last moment of the effect would be lost, so press until the berry has gone.
      see(
          "eaten",
          screen -> {
            xvfb.xdotool("mouseup", "1", "mousedown", "1", "sleep", "0.2");
            return !hasBerry(screen, 16, 2, BERRY);
          });
      xvfb.xdotool("mouseup", "1");

      xvfb.key("Escape");
      see("pause", screen -> hasBerry(screen, 3, 9, DIMMED_BERRY) && screen.has(380, 290, BUTTON));
      click(380, 290);
      Screenshot resumed = see("resumed", screen -> hasBerry(screen, 3, 9, BERRY));
      assertThat(hasBerry(resumed, 16, 2, BERRY)).isFalse();

      xvfb.xdotool("mousemove", "955", "336", "mousedown", "1");
      see("wood", screen -> hasBerry(screen, 14, 9, BERRY) && hasBerry(screen, 15, 2, BERRY));
      xvfb.xdotool("mouseup", "1");

      xvfb.key("Escape");
      click(380, 360);
      see("menu-again", screen -> screen.has(0, 0, WOODS) && screen.has(380, 260, BUTTON));
      click(380, 330);
      assertThat(game.awaitSuccess()).doesNotContainMatch("Exception|WARN:");
    }
  }

  /** The button lights up only once its screen has input. */
  private void click(int x, int y) {
    xvfb.awaitScreen(
        "hover",
        screen -> {
          xvfb.xdotool("mousemove", "" + (x + 1), "" + y, "mousemove", "" + x, "" + y);
          return screen.has(x, y, BUTTON_UNDER_POINTER);
        });
    xvfb.xdotool("click", "1");
  }

  private static boolean hasBerry(Screenshot screen, int column, int row, int color) {
    return screen.has(48 * column + 22, 48 * row + 28, color);
  }

  private Screenshot see(String name, Predicate<Screenshot> condition) {
    Screenshot screen = xvfb.awaitScreen(name, condition);
    screen.save(name);
    return screen;
  }
}

package dev.sceneflow.sample;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.sceneflow.runtime.xvfb.Program;
import dev.sceneflow.runtime.xvfb.Screenshot;
import dev.sceneflow.runtime.xvfb.Xvfb;
import dev.sceneflow.sample.ui.Theme;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/** Runs the real program in a process of its own, with real key presses and real pixels. */
class WindowTest {
  private static final int LIT = Theme.EMBER.argb();
  private static final int PANEL = Theme.PANEL.argb();
  private static final int LOGO = 0xFFD45E;
  private static final int NIGHT = 0x1C0A14;
  private static final int HEART = 0xE5484D;
  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);

  private static final Predicate<Screenshot> TITLE =
      s -> s.has(276, 90, LOGO) && s.has(330, 310, LIT);
  private static final Predicate<Screenshot> QUIT_LIT =
      s -> s.has(276, 90, LOGO) && s.has(330, 454, LIT);
  private static final Predicate<Screenshot> PROLOGUE =
      s -> s.has(2, 2, PANEL) && s.has(330, 440, LIT);
  private static final Predicate<Screenshot> PLAY = s -> s.has(37, 31, HEART);
  private static final Predicate<Screenshot> PAUSE =
      s -> s.has(260, 270, PANEL) && s.has(330, 262, LIT);
  private static final Predicate<Screenshot> GAME_OVER =
      s -> s.has(2, 2, NIGHT) && s.has(330, 360, LIT);

  private Xvfb display;
  private Screenshot midFade;

  @Test
  void keysWalkFromTheTitleToGameOverAndOut() {
    try (Xvfb xvfb = Xvfb.start(Theme.WIDTH, Theme.HEIGHT);
        Program game = xvfb.launch(Main.class)) {
      display = xvfb;
      display.awaitScreen("title", TITLE).save("title");
      tap("Return", TITLE, "prologue", PROLOGUE);
      tap("Return", PROLOGUE, "town", PLAY);
      tap("Escape", PLAY, "pause", PAUSE);
      tap("Escape", PAUSE, "resumed", PLAY);

      // The road east ends in brambles.
      repeat(
          () -> display.xdotool("keyup", "Right", "keydown", "Right"),
          PLAY,
          "dying",
          PLAY.negate());
      repeat(
          () -> display.xdotool("keyup", "Right", "keydown", "Right"),
          PLAY,
          "game-over",
          GAME_OVER);
      display.xdotool("keyup", "Right");

      tap("Escape", GAME_OVER, "title-again", TITLE);
      tap("Up", TITLE, "quit", QUIT_LIT);
      display.key("Return");

      assertThat(game.awaitSuccess()).isEmpty();
      assertWithMessage("A frame of the title in mid-fade").that(midFade).isNotNull();
      midFade.save("mid-fade");
    }
  }

  @Test
  void withNoDisplayTheTourIsPlayed() {
    org.junit.jupiter.api.Assumptions.assumeTrue(
        org.junit.jupiter.api.condition.OS.LINUX.isCurrentOs(),
        "Only on Linux can a display be withheld.");
    try (Program tour = Program.start("", Program.java(Main.class.getName()))) {
      String output = tour.awaitSuccess();

      assertThat(output).startsWith("There is no display");
      assertThat(output).containsMatch("(?s)Splash.*Title.*GUARDED.*Shop.*Victory.*The tour won");
    }
  }

  private void tap(String key, Predicate<Screenshot> from, String name, Predicate<Screenshot> to) {
    repeat(() -> display.key(key), from, name, to);
  }

  /**
   * No scene hears a key in the last frames of an effect, so this tries again while {@code from}
   * stays.
   */
  private void repeat(
      Runnable input, Predicate<Screenshot> from, String name, Predicate<Screenshot> to) {
    AtomicLong due = new AtomicLong(System.nanoTime());
    Predicate<Screenshot> arrived =
        screen -> {
          if (isTitleInMidFade(screen)) {
            midFade = screen;
          }
          if (from.test(screen) && System.nanoTime() - due.get() >= 0) {
            input.run();
            due.set(System.nanoTime() + RETRY_NANOS);
          }
          return to.test(screen);
        };
    display.awaitScreen(name, arrived).save(name);
  }

  /** Whether the logo and the lit button are both dimmed, and by the same factor. */
  private static boolean isTitleInMidFade(Screenshot screen) {
    float factor = (screen.rgb(276, 90) >> 16) / 255f;
    return factor > 0.15f
        && factor < 0.85f
        && screen.has(276, 90, dim(LOGO, factor))
        && screen.has(330, 310, dim(LIT, factor));
  }

  private static int dim(int rgb, float factor) {
    int dimmed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      dimmed |= Math.round(((rgb >> shift) & 0xFF) * factor) << shift;
    }
    return dimmed;
  }
}

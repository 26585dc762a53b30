package dev.sceneflow.sample;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.sceneflow.runtime.support.Tools;
import dev.sceneflow.runtime.xvfb.Program;
import dev.sceneflow.runtime.xvfb.Screenshot;
import dev.sceneflow.runtime.xvfb.Xvfb;
import dev.sceneflow.sample.ui.Theme;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays the jar with real keys and a real mouse, and saves what it sees in target/screenshots. */
class WindowIT {
  private static final int LIT = Theme.EMBER.argb();
  private static final int PANEL = Theme.PANEL.argb();
  private static final int LOGO = 0xFFD45E;
  private static final int NIGHT = 0x1C0A14;
  private static final int HEART = 0xE5484D;
  private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);

  private static final Predicate<Screenshot> TITLE = pixel(276, 90, LOGO).and(pixel(330, 310, LIT));
  private static final Predicate<Screenshot> PROLOGUE =
      pixel(120, 270, PANEL).and(pixel(330, 440, LIT));
  private static final Predicate<Screenshot> PLAY = pixel(37, 31, HEART);
  private static final Predicate<Screenshot> PAUSE =
      pixel(260, 270, PANEL).and(pixel(330, 262, LIT));
  private static final Predicate<Screenshot> GAME_OVER =
      pixel(2, 2, NIGHT).and(pixel(330, 360, LIT));

  @AutoClose private final Xvfb display = Xvfb.start(Theme.WIDTH, Theme.HEIGHT);
  @TempDir Path data;
  private Screenshot midFade;

  @Test
  void keysWalkFromTheTitleToGameOverAndOut() {
    try (Program game = JarIT.launch(JarIT.THIS_JAVA, display.display(), data)) {
      display.awaitScreen("title", TITLE).save("title");
      tap("Return", TITLE, "prologue", PROLOGUE);
      tap("Return", PROLOGUE, "town", PLAY);
      tap("Escape", PLAY, "pause", PAUSE);
      tap("Escape", PAUSE, "resumed", PLAY);

      // The road east ends in brambles.
      Runnable goEast = () -> display.xdotool("keyup", "Right", "keydown", "Right");
      repeat(goEast, PLAY, "leaving-town", PLAY.negate());
      repeat(goEast, PLAY, "game-over", GAME_OVER);
      display.xdotool("keyup", "Right");

      tap("Escape", GAME_OVER, "title-again", TITLE);
      tap("Up", TITLE, "quit", pixel(330, 454, LIT));
      display.key("Return");

      assertWithMessage("Warnings and leak reports").that(game.awaitSuccess()).isEmpty();
      assertWithMessage("A frame of the title in mid-fade").that(midFade).isNotNull();
      midFade.save("mid-fade");
    }
  }

  @Test
  void mouseWorksBetweenLetterboxBarsAndJdk25PrintsNothing() {
    try (Program game = JarIT.launch(Tools.java25(), display.display(), data)) {
      display.awaitScreen("title", TITLE);
      // At half the width, (x, y) of the scene is at (x / 2, 135 + y / 2).
      display.xdotool("search", "--name", "Ember", "windowsize", "480", "540");
      Screenshot boxed =
          display.awaitScreen("letterbox", pixel(138, 180, LOGO).and(pixel(165, 290, LIT)));
      boxed.save("letterbox");
      boxed.assertPixel(240, 134, 0x000000);
      boxed.assertPixel(240, 405, 0x000000);
      assertThat(boxed.rgb(240, 135)).isNotEqualTo(0x000000);

      Runnable pointAtQuit =
          () ->
              display.xdotool("mousemove", "164", "362", "sleep", "0.1", "mousemove", "165", "362");
      repeat(pointAtQuit, screen -> true, "hover", pixel(165, 362, LIT));
      display.xdotool("click", "1");

      assertThat(game.awaitSuccess()).isEmpty();
    }
  }

  @Test
  void terminatedGameContinuesWhereItWas() throws IOException {
    Path save = data.resolve("Ember/adventure.json");
    Predicate<Screenshot> canContinue = pixel(276, 90, LOGO).and(pixel(330, 262, LIT));
    try (Program game =
        JarIT.launch(
            JarIT.THIS_JAVA, display.display(), data, "--scene", "Play", "--arg", "place=wilds")) {
      display.awaitScreen("wilds", PLAY);
      tap("Escape", PLAY, "pause", PAUSE);
      game.signal("TERM");
      game.awaitExit();
    }
    // At the door, the hero had not yet stood anywhere.
    assertThat(Files.readString(save)).containsMatch("(?s)wilds.*\"spot\":\\{");

    try (Program game = JarIT.launch(JarIT.THIS_JAVA, display.display(), data)) {
      display.awaitScreen("continue", canContinue).save("continue");
      tap("Return", canContinue, "continued", PLAY);
      assertThat(game.output()).isEmpty();
    }
    try (Program game =
        JarIT.launch(JarIT.THIS_JAVA, display.display(), data, "--from-save", save.toString())) {
      display.awaitScreen("from-save", PLAY);
      assertThat(game.output()).contains("with the stack [Play]");
    }
  }

  private void tap(String key, Predicate<Screenshot> from, String name, Predicate<Screenshot> to) {
    repeat(() -> display.key(key), from, name, to);
  }

  /**
   * No scene hears input in an effect's last frames, so this tries again while {@code from} stays.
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

  private static Predicate<Screenshot> pixel(int x, int y, int rgb) {
    return screen -> screen.has(x, y, rgb);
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

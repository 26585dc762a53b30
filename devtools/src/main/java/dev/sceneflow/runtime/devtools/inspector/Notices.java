package dev.sceneflow.runtime.devtools.inspector;

import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Canvas;
import java.util.List;
import java.util.Optional;

/** The messages that show whether or not the inspector is open. */
public final class Notices {
  private static final double FLASH_SECONDS = 3;
  private static final int MOST_ERROR_LINES = 10;

  private Optional<String> error = Optional.empty();
  private String flash = "";
  private double flashSecondsLeft;

  /** Shows an error until it is replaced. */
  public void showError(Optional<String> error) {
    this.error = error;
  }

  /** Shows a message for a moment. */
  public void flash(String message) {
    flash = message;
    flashSecondsLeft = FLASH_SECONDS;
  }

  /** A long load must not use up the time in which its message is to be read. */
  public void advance(double seconds) {
    flashSecondsLeft -= Math.min(0.1, seconds);
  }

  public boolean any() {
    return error.isPresent() || flashSecondsLeft > 0;
  }

  public void draw(Canvas canvas) {
    Ui ui = new Ui(canvas);
    Area room = ui.window.inset(Ui.PADDING);
    if (error.isPresent()) {
      drawError(ui, room, error.get());
    } else {
      float width = Math.min(room.width(), canvas.textWidth(flash) + 4 * Ui.PADDING);
      Area box = new Area(room.x() + (room.width() - width) / 2, room.y(), width, 32);
      ui.fill(box, Palette.SELECTED);
      ui.text(flash, box.inset(Ui.PADDING), Palette.TEXT, Align.CENTER);
    }
  }

  private static void drawError(Ui ui, Area room, String error) {
    List<String> lines = ui.wrap(error, room.width() - 2 * Ui.PADDING, MOST_ERROR_LINES);
    Area box = room.top((lines.size() + 1) * Ui.LINE + 2 * Ui.PADDING);
    ui.fill(box, Palette.ERROR_PANEL);
    ui.outline(box, Palette.BAD);
    Area line = box.inset(Ui.PADDING).top(Ui.LINE);
    ui.text("The saved definition does not load. Fix it and save again.", line, Palette.LIT);
    for (String text : lines) {
      line = line.withoutTop(Ui.LINE).top(Ui.LINE);
      ui.text(text, line, Palette.TEXT);
    }
  }
}

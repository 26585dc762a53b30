package dev.sceneflow.runtime.devtools.inspector;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.input.Button;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.input.PadButton;
import dev.sceneflow.runtime.internal.director.GameAccess;
import dev.sceneflow.runtime.internal.input.InputRouter;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The overlay on F12. While open it has the keyboard and the mouse, and the game runs on beneath.
 * Until it is first opened, nothing of it is made.
 */
public final class Inspector {
  static final float GAP = 6;

  private static final float HEADER = 28;
  private static final float PINNED_WIDTH = 370;
  private static final String HINTS =
      "Up, Down: select    Tab: arguments    Left, Right: choose    Wheel, drag, Home: view";

  private final InputRouter gameInput;
  private final Supplier<Panels> newPanels;
  private @Nullable Panels panels;
  private @Nullable Ui lastDrawn;
  private boolean open;
  private boolean pinned;
  private boolean dragging;
  private InputEvent.PointerMoved pointer = new InputEvent.PointerMoved(0, 0);
  private boolean gameMissedPointer;

  public Inspector(GameAccess game, InputRouter gameInput, Journal journal, FrameTimes frameTimes) {
    this.gameInput = gameInput;
    this.newPanels = () -> new Panels(game, journal, frameTimes, this::close);
  }

  public boolean isShown() {
    return open || pinned;
  }

  public boolean isOpen() {
    return open;
  }

  /** Whether the event was for the inspector. A pad always plays the game. */
  public boolean takes(InputEvent event) {
    if (event instanceof InputEvent.Pressed press) {
      return takesPress(press.button());
    } else if (event instanceof InputEvent.PointerMoved move) {
      movePointer(move);
    } else if (event instanceof InputEvent.Released || event instanceof InputEvent.AxisMoved) {
      dragging &= !event.equals(new InputEvent.Released(MouseButton.LEFT));
      return false;
    } else if (open && event instanceof InputEvent.Repeated repeat) {
      panels().press(repeat.key());
    } else if (open && event instanceof InputEvent.Typed typed) {
      panels().type(typed.text());
    } else if (open && event instanceof InputEvent.Scrolled scroll) {
      panels().scroll(scaled(pointer.x()), scaled(pointer.y()), scroll.y());
    }
    return open;
  }

  public void draw(Canvas canvas) {
    Ui ui = new Ui(canvas);
    lastDrawn = ui;
    Area room = ui.window.inset(GAP);
    if (!open) {
      canvas.opacity(0.9f);
      panels().drawPinned(ui, room.withoutLeft(room.width() - PINNED_WIDTH));
      return;
    }
    canvas.clear(Palette.BACKDROP.withAlpha(0.75f));
    Area header = room.top(HEADER);
    Area buttons = header.withoutLeft(header.width() - Sidebar.WIDTH);
    ui.fill(header.left(header.width() - Sidebar.WIDTH - GAP), Palette.PANEL);
    ui.text("Inspector", header.withoutLeft(Ui.PADDING), Palette.LIT);
    ui.text(HINTS, header.left(header.width() - Sidebar.WIDTH - GAP).withoutLeft(90), Palette.DIM);
    float half = (Sidebar.WIDTH - GAP) / 2;
    ui.button(
        pinned ? "Unpin (F2)" : "Pin (F2)", buttons.left(half), Palette.TILE, this::togglePin);
    ui.button("Close (F12)", buttons.withoutLeft(half + GAP), Palette.TILE, this::close);
    panels().draw(ui, room.withoutTop(HEADER + GAP));
  }

  private boolean takesPress(Button button) {
    if (!open) {
      if (button == Key.F12) {
        open();
      }
      return open;
    }
    if (button == Key.F12 || button == Key.ESCAPE) {
      close();
    } else if (button == Key.F2) {
      togglePin();
    } else if (button instanceof Key key) {
      panels().press(key);
    } else if (button == MouseButton.LEFT && lastDrawn != null) {
      float x = scaled(pointer.x());
      float y = scaled(pointer.y());
      dragging = !lastDrawn.click(x, y) && panels().isOverFlow(x, y);
    }
    return !(button instanceof PadButton);
  }

  private void movePointer(InputEvent.PointerMoved move) {
    if (dragging) {
      panels().drag(scaled(move.x() - pointer.x()), scaled(move.y() - pointer.y()));
    }
    pointer = move;
    gameMissedPointer = open;
  }

  private void open() {
    open = true;
    lastDrawn = null;
    gameInput.releaseAll();
    panels().open();
  }

  private void close() {
    open = false;
    dragging = false;
    if (gameMissedPointer) {
      gameMissedPointer = false;
      gameInput.post(pointer);
    }
  }

  private void togglePin() {
    pinned = !pinned;
    close();
  }

  private float scaled(float windowUnits) {
    return lastDrawn == null ? windowUnits : windowUnits / lastDrawn.scale;
  }

  private Panels panels() {
    if (panels == null) {
      panels = newPanels.get();
    }
    return panels;
  }
}

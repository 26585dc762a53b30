package dev.sceneflow.sample.ui;

import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.node.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A column of buttons in the middle of the screen, for the keyboard, the mouse and the pad. */
public final class Menu extends Node {
  private static final float PITCH = MenuItem.HEIGHT + 8;

  private final List<MenuItem> items = new ArrayList<>();
  private Runnable onCancel = () -> {};
  private int selected;
  private boolean enabled = true;
  private float pointerX = Float.NaN;
  private float pointerY = Float.NaN;

  /** Adds a button. */
  public Menu item(String label, Runnable action) {
    return item(label, () -> "", action);
  }

  /** Adds a button that also shows a value, which is read again in each frame. */
  public Menu item(String label, Supplier<String> value, Runnable action) {
    MenuItem item = add(new MenuItem(label, value, action));
    item.position((Theme.WIDTH - MenuItem.WIDTH) / 2, height());
    items.add(item);
    refresh();
    return this;
  }

  /** Adds a button that {@link MenuAction#CANCEL} presses too. */
  public Menu cancelItem(String label, Runnable action) {
    onCancel = action;
    return item(label, action);
  }

  /** Makes the menu deaf, or lets it hear again. */
  public void setEnabled(boolean enabled) {
    this.enabled = enabled;
    ignorePointer(!enabled);
  }

  /** Follows one frame's keys and pad. Clicks come by themselves, through the node tree. */
  public void update(Input input) {
    if (enabled) {
      followPointer(input);
      int step = input.pressed(MenuAction.NEXT) ? 1 : input.pressed(MenuAction.PREVIOUS) ? -1 : 0;
      selected = Math.floorMod(selected + step, items.size());
      if (input.pressed(MenuAction.CHOOSE)) {
        items.get(selected).choose();
      } else if (input.pressed(MenuAction.CANCEL)) {
        onCancel.run();
      }
    }
    refresh();
  }

  /** From its first button to the gap below its last. */
  public float height() {
    return items.size() * PITCH;
  }

  /** A pointer that merely rests where a menu opens must not take the selection. */
  private void followPointer(Input input) {
    // Before the first frame the distance is NaN, which is not above 0.
    boolean moved = Math.hypot(input.pointerX() - pointerX, input.pointerY() - pointerY) > 0;
    pointerX = input.pointerX();
    pointerY = input.pointerY();
    for (int i = 0; i < items.size(); i++) {
      if (items.get(i).isHovered() && (moved || input.pressed(MouseButton.LEFT))) {
        selected = i;
      }
    }
  }

  private void refresh() {
    for (int i = 0; i < items.size(); i++) {
      items.get(i).refresh(i == selected);
    }
  }
}

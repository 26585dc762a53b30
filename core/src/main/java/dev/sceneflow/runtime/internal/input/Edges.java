package dev.sceneflow.runtime.internal.input;

import dev.sceneflow.runtime.input.InputEvent;
import java.util.ArrayList;
import java.util.List;

/** What happened to the input within one frame or one fixed step. */
final class Edges {
  private final List<Object> pressed = new ArrayList<>();
  private final List<Object> released = new ArrayList<>();
  private float scrollX;
  private float scrollY;
  private String text = "";
  private boolean empty = true;

  void add(InputEvent event) {
    empty = false;
    if (event instanceof InputEvent.Pressed press) {
      pressed.add(press.button());
    } else if (event instanceof InputEvent.ActionPressed press) {
      pressed.add(press.action());
    } else if (event instanceof InputEvent.Released release) {
      released.add(release.button());
    } else if (event instanceof InputEvent.ActionReleased release) {
      released.add(release.action());
    } else if (event instanceof InputEvent.Typed typed) {
      text += typed.text();
    } else if (event instanceof InputEvent.Scrolled scroll) {
      scrollX += scroll.x();
      scrollY += scroll.y();
    }
  }

  boolean isEmpty() {
    return empty;
  }

  void clear() {
    empty = true;
    pressed.clear();
    released.clear();
    scrollX = 0;
    scrollY = 0;
    text = "";
  }

  boolean wasPressed(Object buttonOrAction) {
    return pressed.contains(buttonOrAction);
  }

  boolean wasReleased(Object buttonOrAction) {
    return released.contains(buttonOrAction);
  }

  float scrollX() {
    return scrollX;
  }

  float scrollY() {
    return scrollY;
  }

  String text() {
    return text;
  }
}

package menus;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.input.*;

/** No record, whose class file would keep the names of its arguments by itself. */
@Scene(overlay = true, group = Dialogs.class)
@Back(result = Boolean.class)
public final class Confirm {
  private final String question;
  private final ConfirmNavigator navigator;

  Confirm(@Arg String question, Dialogs dialogs, ConfirmNavigator navigator) {
    this.question = question;
    this.navigator = navigator;
    dialogs.calls().accept("Confirm " + question);
  }

  @OnInput
  void answer(InputEvent.Pressed event) {
    if (event.button() == Key.Y) navigator.back(true);
    if (event.button() == Key.ESCAPE) navigator.back();
  }

  @OnRender
  void render(Canvas canvas) {
    canvas.text(question, 0, 0);
  }
}

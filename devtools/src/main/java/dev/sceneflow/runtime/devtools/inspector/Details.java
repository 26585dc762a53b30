package dev.sceneflow.runtime.devtools.inspector;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.runtime.devtools.watch.LeakReport;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.internal.director.GameAccess;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import dev.sceneflow.runtime.spi.SceneBinding;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The selected scene: its signature, loads, resources and leaks, and the jump to it. */
final class Details {
  private static final float BUTTON = 28;
  private static final int LINES = 4;

  private final GameAccess game;
  private final Journal journal;
  private final Map<String, JumpForm> forms = new HashMap<>();
  private JumpForm form;
  private String beneath = "";
  private String refusal = "";

  Details(GameAccess game, Journal journal, String scene) {
    this.game = game;
    this.journal = journal;
    form = formFor(scene);
  }

  JumpForm form() {
    return form;
  }

  void show(String scene) {
    form = formFor(scene);
    form.dropFocus();
    List<String> lower = StackDescription.scenesBeneath(game.wiring().table(), scene);
    beneath = lower.isEmpty() ? "" : "above " + Names.simple(lower.get(lower.size() - 1));
    refusal = "";
  }

  void forgetEdits() {
    forms.clear();
  }

  /** Returns whether the jump is on its way. If not, the reason is shown. */
  boolean jump() {
    SceneInfo scene = form.scene().info();
    try {
      game.jump(
          StackDescription.EMPTY
              .then(scene.name(), form.arguments())
              .completed(game.wiring().table(), lower -> formFor(lower).arguments()));
    } catch (RuntimeException e) {
      refusal = Objects.toString(e.getMessage(), e.toString());
      return false;
    }
    journal.note("Jumped to " + scene.simpleName());
    return true;
  }

  float height() {
    return Math.max(LINES * Ui.LINE, form.height() + BUTTON) + Ui.LINE + 2 * Ui.PADDING + 6;
  }

  void draw(Ui ui, Area area, Runnable onJump) {
    ui.fill(area, Palette.PANEL);
    Area inside = area.inset(Ui.PADDING);
    ui.row(Arguments.of(form.scene()).toString(), beneath, inside.top(Ui.LINE), Palette.TEXT);
    Area body = inside.withoutTop(Ui.LINE + 6);
    float factsWidth = body.width() - Math.min(260, body.width() / 2);
    drawFacts(ui, body.left(factsWidth - Ui.PADDING));
    Area fields = body.withoutLeft(factsWidth);
    form.draw(ui, fields);
    ui.button(
        "Jump (Enter)", fields.withoutTop(fields.height() - BUTTON), Palette.SELECTED, onJump);
  }

  private void drawFacts(Ui ui, Area area) {
    Class<?> type = form.scene().type();
    Area rest = drawWrapped(ui, area, refusal, Palette.BAD);
    Optional<Journal.Load> load = journal.lastLoad(type);
    if (load.isEmpty()) {
      drawWrapped(ui, rest, "Not loaded yet.", Palette.DIM);
      return;
    }
    Optional<List<String>> now = journal.holdings(type);
    List<String> holdings = now.orElse(load.get().holdings());
    String facts =
        (load.get().count() == 1
                ? "Loaded in "
                : "Loaded " + load.get().count() + " times, last in ")
            + journal.loadTime(type)
            + (now.isPresent() ? ".\nOwns " : ".\nOwned ")
            + (holdings.isEmpty() ? "nothing" : String.join(", ", holdings))
            + ".";
    rest = drawWrapped(ui, rest, facts, Palette.DIM);
    for (LeakReport leak : journal.leaks(type)) {
      String where =
          leak.origin().stream()
              .findFirst()
              .map(frame -> ", from " + frame.getFileName() + ":" + frame.getLineNumber())
              .orElse("");
      rest = drawWrapped(ui, rest, leak.headline() + where, Palette.BAD);
    }
  }

  /** Returns the room that is left. */
  private static Area drawWrapped(Ui ui, Area area, String text, Color color) {
    Area rest = area;
    for (String line : ui.wrap(text, area.width(), (int) (area.height() / Ui.LINE))) {
      ui.text(line, rest.top(Ui.LINE), color);
      rest = rest.withoutTop(Ui.LINE);
    }
    return rest;
  }

  private JumpForm formFor(String scene) {
    SceneBinding<?> binding = game.wiring().scene(scene);
    return forms.computeIfAbsent(
        scene,
        unused ->
            new JumpForm(game.wiring().table(), binding, journal.lastArguments(binding.type())));
  }
}

package dev.sceneflow.runtime.devtools.inspector;

import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.internal.director.GameAccess;
import java.util.function.UnaryOperator;

/** The inspector's panels, and what the keyboard and the mouse do to them. */
final class Panels {
  private final GameAccess game;
  private final FlowView flow;
  private final Camera camera;
  private final Camera pinnedCamera;
  private final SceneList scenes;
  private final Details details;
  private final Sidebar sidebar;
  private final Runnable onJump;

  Panels(GameAccess game, Journal journal, FrameTimes frameTimes, Runnable onJump) {
    this.game = game;
    this.onJump = onJump;
    flow = new FlowView(game, journal);
    camera = new Camera(flow.layout);
    pinnedCamera = new Camera(flow.layout);
    scenes = new SceneList(game.wiring(), journal);
    details = new Details(game, journal, scenes.selected());
    sidebar = new Sidebar(game, journal, frameTimes);
  }

  /** Starts afresh, at the top scene. */
  void open() {
    scenes.setFilter("");
    details.forgetEdits();
    select(topScene());
  }

  void press(Key key) {
    switch (key) {
      case UP -> changeSelection(() -> scenes.move(-1));
      case DOWN -> changeSelection(() -> scenes.move(1));
      case LEFT -> details.form().choose(-1);
      case RIGHT -> details.form().choose(1);
      case TAB -> details.form().focusNext();
      case BACKSPACE -> edit(text -> text.replaceFirst("(?s).\\z", ""));
      case ENTER, NUMPAD_ENTER -> jump();
      case PAGE_UP -> camera.zoom(1);
      case PAGE_DOWN -> camera.zoom(-1);
      case HOME -> camera.showAll();
      default -> {}
    }
  }

  void type(String typed) {
    edit(text -> text + typed);
  }

  void scroll(float x, float y, float amount) {
    if (!scenes.scroll(x, y, amount) && isOverFlow(x, y)) {
      camera.zoom(amount, x, y);
    }
  }

  boolean isOverFlow(float x, float y) {
    return camera.view().contains(x, y);
  }

  void drag(float dx, float dy) {
    camera.pan(dx, dy);
  }

  void draw(Ui ui, Area area) {
    scenes.draw(ui, area.left(SceneList.WIDTH), !details.form().hasFocus(), this::select);
    sidebar.draw(ui, area.withoutLeft(area.width() - Sidebar.WIDTH));
    Area middle =
        area.left(area.width() - Sidebar.WIDTH - Inspector.GAP)
            .withoutLeft(SceneList.WIDTH + Inspector.GAP);
    float flowHeight = Math.max(120, middle.height() - details.height() - Inspector.GAP);
    flow.draw(ui, middle.top(flowHeight), camera, scenes.selected(), this::select);
    details.draw(ui, middle.withoutTop(flowHeight + Inspector.GAP), this::jump);
  }

  /** The flow and the latest events, in a column beside the game. */
  void drawPinned(Ui ui, Area area) {
    float flowHeight = area.height() * 0.65f;
    flow.draw(ui, area.top(flowHeight), pinnedCamera, topScene(), scene -> {});
    sidebar.drawRecent(ui, area.withoutTop(flowHeight + Inspector.GAP));
  }

  private void edit(UnaryOperator<String> change) {
    if (details.form().hasFocus()) {
      details.form().edit(change);
    } else {
      changeSelection(() -> scenes.setFilter(change.apply(scenes.filter())));
    }
  }

  private void select(String scene) {
    changeSelection(() -> scenes.select(scene));
  }

  private void changeSelection(Runnable change) {
    change.run();
    details.show(scenes.selected());
  }

  private void jump() {
    if (scenes.hasMatch() && details.jump()) {
      onJump.run();
    }
  }

  /** Between two scenes the stack is empty. */
  private String topScene() {
    return game.top().map(scene -> scene.info().name()).orElse(scenes.selected());
  }
}

package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.annotations.Exit;
import dev.sceneflow.annotations.OnHide;
import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.OnShow;
import dev.sceneflow.annotations.OnUpdate;
import dev.sceneflow.annotations.Restore;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.annotations.TransitionKind;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.node.ImageNode;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.sample.art.Skyline;
import dev.sceneflow.sample.art.Sprite;
import dev.sceneflow.sample.ui.Sparks;
import dev.sceneflow.sample.ui.Theme;

/** The main menu. */
@Scene
@Restore
@Transition(to = Prologue.class, effectMillis = 800)
@Transition(to = HighScores.class, effect = Effect.SLIDE_LEFT)
@Transition(
    to = Settings.class,
    kind = TransitionKind.PUSH,
    effect = Effect.CROSSFADE,
    effectMillis = 150)
@Exit
public final class Title extends MenuScene {
  private final Sparks sparks = new Sparks();
  private final Node front = new Node();

  Title(TitleNavigator navigator, Autosave autosave) {
    autosave.adventure().ifPresent(saved -> menu.item("Continue", () -> navigator.restore(saved)));
    menu.item("Play", navigator::toPrologue)
        .item("High scores", navigator::toHighScores)
        .item("Settings", navigator::toSettings)
        .item("Quit", navigator::exit);
  }

  @OnLoad
  void load(SceneScope scope) {
    Skyline.DUSK.show(scope);
    scope.root().add(sparks);
    scope.root().add(front);
    front.add(new ImageNode(Sprite.LOGO.paint(scope))).scale(12, 12).position(270, 72);
    front.add(Theme.centered("A two-minute adventure", 20, Theme.TEXT, 196));
    front.add(menu).position(0, 482 - menu.height());
  }

  @OnShow
  void show() {
    front.visible(true);
  }

  @OnUpdate
  void update(float seconds) {
    sparks.update(seconds);
  }

  /** Leaves only the valley behind the settings. */
  @OnHide
  void hide() {
    front.visible(false);
  }
}

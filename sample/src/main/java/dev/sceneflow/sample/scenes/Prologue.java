package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.OnUpdate;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.node.ImageNode;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.runtime.node.TextNode;
import dev.sceneflow.sample.art.Skyline;
import dev.sceneflow.sample.art.Sprite;
import dev.sceneflow.sample.settings.Preferences;
import dev.sceneflow.sample.ui.Theme;
import java.util.List;

/** Tells the story, and runs on while the town is painted. */
@Scene(group = Adventure.class)
@Transition(to = Play.class, preload = true, effect = Effect.IRIS, effectMillis = 700)
public final class Prologue extends MenuScene {
  private static final List<String> STORY =
      List.of(
          "The hearth of Ashvale has gone cold.",
          "One ember still glows, in the locked crypt beyond the wilds.",
          "Gather coins, buy the key, and bring the fire home.");

  private final Node track = ShapeNode.rect(320, 12, 6).color(Theme.EDGE).position(320, 434);
  private final Node bar = track.add(ShapeNode.rect(320, 12, 6).color(Theme.EMBER)).scale(0, 1);
  private final TextNode hint;
  private final TextNode keys;

  Prologue(PrologueNavigator navigator, Adventure adventure, Preferences preferences) {
    menu.item("Set out", () -> navigator.toPlay(PlayDefinition.TOWN, "square"));
    hint = Theme.centered(adventure.journey.ruleSet().summary(), 18, Theme.MUTED, 328);
    String swing = preferences.swingKeyName() + " swings your sword.";
    keys =
        Theme.centered("Arrows or WASD walk. " + swing + " Escape pauses.", 18, Theme.MUTED, 356);
  }

  @OnLoad
  void load(SceneScope scope) {
    Skyline.DUSK.show(scope);
    Node root = scope.root();
    root.add(Theme.panel(760, 436));
    root.add(new ImageNode(Sprite.HERO.paint(scope))).scale(6, 6).position(390, 88);
    root.add(new ImageNode(Sprite.EMBER.paint(scope))).scale(6, 6).position(516, 100);
    for (int i = 0; i < STORY.size(); i++) {
      root.add(Theme.centered(STORY.get(i), 24, Theme.TEXT, 192 + 36f * i));
    }
    root.add(hint);
    root.add(keys);
    root.add(menu).position(0, 420);
    root.add(track).visible(false);
  }

  @OnUpdate
  void showProgress(Loading loading) {

    if (loading.failure().isPresent()) {

      hint.text("The town could not be loaded. The log says why.");
    }
    menu.visible(!loading.isActive());
    track.visible(loading.isActive());
    bar.scale(loading.progress(), 1);
  }
}

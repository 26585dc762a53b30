package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.annotations.OnInput;
import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.node.ImageNode;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.sample.art.Sprite;
import dev.sceneflow.sample.ui.Theme;

/** Shows the maker's mark for a moment, or until any button is pressed. */
@Scene(initial = true)
@Transition(to = Title.class, afterMillis = 1500, effect = Effect.CROSSFADE, effectMillis = 600)
public final class Splash {
  private final SplashNavigator navigator;

  Splash(SplashNavigator navigator) {
    this.navigator = navigator;
  }

  @OnLoad
  void load(SceneScope scope) {
    Node root = scope.root();
    root.add(ShapeNode.rect(Theme.WIDTH, Theme.HEIGHT).color(Theme.INK));
    root.add(new ImageNode(Sprite.EMBER.paint(scope))).scale(8, 8).position(444, 170);
    root.add(Theme.centered("made with", 18, Theme.MUTED, 280));
    root.add(Theme.centered("SceneFlow", 44, Theme.TEXT, 304));
  }

  @OnInput
  void skip(InputEvent.Pressed unused) {
    navigator.toTitle();
  }
}

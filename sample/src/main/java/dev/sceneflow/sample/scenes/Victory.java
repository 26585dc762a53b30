package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.OnUpdate;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.node.ImageNode;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.sample.art.Skyline;
import dev.sceneflow.sample.art.Sprite;
import dev.sceneflow.sample.rules.Score;
import dev.sceneflow.sample.rules.ScoreBoard;
import dev.sceneflow.sample.ui.Sparks;
import dev.sceneflow.sample.ui.Theme;

/** The last scene of an {@link Adventure} that went well. It enters the score. */
@Scene(group = Adventure.class)
@Transition(to = HighScores.class, effect = Effect.WIPE)
public final class Victory extends MenuScene {
  private final Sparks sparks = new Sparks();
  private final Score score;
  private final ScoreBoard board;
  private final Autosave autosave;

  Victory(VictoryNavigator navigator, Adventure adventure, ScoreBoard board, Autosave autosave) {
    this.autosave = autosave;
    this.score = adventure.journey.score();
    this.board = board;
    menu.item("Continue", navigator::toHighScores);
  }

  @OnLoad
  void load(SceneScope scope) {
    board.add(score);
    autosave.endAdventure();
    Skyline.DAWN.show(scope);
    Node root = scope.root();
    root.add(sparks);
    root.add(new ImageNode(Sprite.EMBER.paint(scope))).scale(8, 8).position(444, 44);
    root.add(Theme.centered("The fire is home", 56, Theme.TEXT, 140));
    root.add(Theme.centered(score.points() + " points in " + score.time(), 24, Theme.TEXT, 210));
    root.add(menu).position(0, 420);
  }

  @OnUpdate
  void update(float seconds) {
    sparks.update(seconds);
  }
}

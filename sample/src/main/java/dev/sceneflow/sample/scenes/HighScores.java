package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.node.Node;
import dev.sceneflow.runtime.node.TextNode;
import dev.sceneflow.sample.art.Skyline;
import dev.sceneflow.sample.rules.Score;
import dev.sceneflow.sample.rules.ScoreBoard;
import dev.sceneflow.sample.ui.Theme;
import java.util.List;

/** The best adventures so far. */
@Scene
@Transition(to = Title.class, effect = Effect.SLIDE_RIGHT)
public final class HighScores extends MenuScene {
  private final List<Score> scores;

  HighScores(HighScoresNavigator navigator, ScoreBoard board) {
    scores = board.best();
    menu.cancelItem("Back", navigator::toTitle);
  }

  @OnLoad
  void load(SceneScope scope) {
    Skyline.DUSK.show(scope);
    Node root = scope.root();
    root.add(Theme.panel(480, 380));
    root.add(Theme.centered("High scores", 32, Theme.TEXT, 108));
    if (scores.isEmpty()) {
      root.add(Theme.centered("Nobody has brought the ember home yet.", 19, Theme.MUTED, 250));
    }
    for (int i = 0; i < scores.size(); i++) {
      Score score = scores.get(i);
      Node row = root.add(new Node()).position(320, 172 + 40f * i);
      Color color = i == 0 ? Theme.EMBER : Theme.TEXT;
      addCell(row, (i + 1) + ".", color, 20);
      addCell(row, score.ruleSet().label(), color, 130);
      addCell(row, score.time(), color, 220);
      addCell(row, Integer.toString(score.points()), color, 320);
    }
    root.add(menu).position(0, 388);
  }

  private static void addCell(Node row, String text, Color color, float right) {
    row.add(new TextNode(text).textSize(22).color(color).align(Align.RIGHT)).position(right, 0);
  }
}

package dev.sceneflow.benchmarks.embedded;

import dev.sceneflow.annotations.Arg;
import dev.sceneflow.annotations.Check;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.benchmarks.peers.LibgdxSwarm;
import dev.sceneflow.benchmarks.peers.LibgdxTitle;
import dev.sceneflow.benchmarks.peers.LibgdxWindow;
import dev.sceneflow.gdx.SceneFlowGame;

/** Shows the title or, given the swarm's arguments, the swarm. */
public final class Embedded {
  private Embedded() {}

  public static void main(String[] args) {
    LibgdxWindow.play(
        new SceneFlowGame(
            () ->
                args.length == 0
                    ? SceneRegistry.create()
                    : SceneRegistry.create()
                        .startAtSprites(args[0], Boolean.parseBoolean(args[1]))));
  }

  @Scene(initial = true, allow = Check.DEAD_END)
  static final class Start extends LibgdxTitle.TitleScreen {}

  @Scene(entry = true, allow = Check.DEAD_END)
  static final class Sprites extends LibgdxSwarm.SwarmScreen {
    Sprites(@Arg String file, @Arg boolean nearest) {
      super(file, nearest);
    }
  }
}

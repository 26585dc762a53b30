package dev.sceneflow.benchmarks.game;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.runtime.Outcome;

@Scene(allow = {Check.CYCLE, Check.TRAP})
@Transition(to = Ping.class, effect = Effect.CUT)
final class Pong extends Player {
  private final PongNavigator navigator;

  Pong(Rally rally, PongNavigator navigator) {
    super(rally);
    this.navigator = navigator;
  }

  @Override
  public Outcome pass() {
    return navigator.toPing();
  }
}

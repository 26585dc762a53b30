package dev.sceneflow.benchmarks.game;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.runtime.Outcome;

@Scene(
    entry = true,
    allow = {Check.CYCLE, Check.TRAP})
@Transition(to = Pong.class, effect = Effect.CUT)
final class Ping extends Player {
  private final PingNavigator navigator;

  Ping(Rally rally, PingNavigator navigator) {
    super(rally);
    this.navigator = navigator;
  }

  @Override
  public Outcome pass() {
    return navigator.toPong();
  }
}

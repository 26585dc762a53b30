package dev.sceneflow.benchmarks.game;

import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.OnRender;
import dev.sceneflow.annotations.OnUnload;
import dev.sceneflow.annotations.OnUpdate;
import dev.sceneflow.runtime.Outcome;

/** One of two scenes that cut to each other, with hooks that do next to nothing. */
public abstract class Player {
  private final Rally rally;
  private float time;

  Player(Rally rally) {
    this.rally = rally;
  }

  /** Requests the other scene. */
  public abstract Outcome pass();

  @OnLoad
  final void load() {
    rally.current = this;
  }

  @OnUpdate
  final void update(float seconds) {
    time += seconds;
  }

  @OnRender
  final void render() {
    rally.shownTime = time;
  }

  @OnUnload
  final void unload() {
    rally.passes++;
  }
}

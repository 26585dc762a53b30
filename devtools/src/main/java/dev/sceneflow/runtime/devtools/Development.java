package dev.sceneflow.runtime.devtools;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.devtools.inspector.FrameTimes;
import dev.sceneflow.runtime.devtools.inspector.Inspector;
import dev.sceneflow.runtime.devtools.inspector.Journal;
import dev.sceneflow.runtime.devtools.inspector.Notices;
import dev.sceneflow.runtime.devtools.launch.StartingStack;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.director.Backstage;
import dev.sceneflow.runtime.internal.director.Stage;
import dev.sceneflow.runtime.internal.tools.DevelopmentTools;
import dev.sceneflow.runtime.internal.watch.Leak;
import dev.sceneflow.runtime.internal.watch.Watch;
import dev.sceneflow.runtime.spi.Registry;

/** A game with development mode's tools around it. Used on the game thread. */
final class Development implements DevelopmentTools.Session {
  private final Stage stage;
  private final Backstage backstage;
  private final Watch watch;
  private final Journal journal;
  private final Notices notices = new Notices();
  private final FrameTimes frameTimes = new FrameTimes();
  private final HotReload hotReload;
  private final Inspector inspector;

  Development(Registry game, Surface surface, GameOptions options) {
    watch = new Watch(surface.leakProbe(), this::report);
    stage = new Stage(watch.over(game.wiring()), surface, options);
    backstage = new Backstage(stage);
    if (game instanceof StartingStack start) {
      start.applyTo(backstage);
    }
    journal = new Journal(backstage, watch);
    backstage.addListener(journal);
    hotReload = new HotReload(backstage, watch, journal, notices);
    inspector = new Inspector(backstage, stage.input(), journal, frameTimes);
  }

  @Override
  public Stage stage() {
    return stage;
  }

  /** Whether the event was for the inspector, and so is not for the game. */
  @Override
  public boolean takes(InputEvent event) {
    return inspector.takes(event);
  }

  @Override
  public void frame(double elapsedSeconds) {
    hotReload.poll(elapsedSeconds);
    notices.advance(elapsedSeconds);
    long start = System.nanoTime();
    try {
      stage.frame(elapsedSeconds);
      frameTimes.add(elapsedSeconds, (System.nanoTime() - start) * 1e-9);
    } finally {
      reportLeaks();
    }
    if (inspector.isShown()) {
      backstage.drawOver(inspector::draw);
    }
    if (notices.any()) {
      backstage.drawOver(notices::draw);
    }
  }

  @Override
  public void close() {
    try {
      stage.close();
    } finally {
      if (!stage.isRunning()) {
        watch.await();
      }
    }
  }

  private void reportLeaks() {
    if (stage.isRunning()) {
      watch.poll();
    } else {
      watch.await();
    }
  }

  private void report(Leak leak) {
    if (journal.leaked(leak)) {
      Log.warning(leak.toString());
      notices.flash(leak.headline() + ". The log says where.");
    } else {
      Log.warning(leak.headline() + ", again.");
    }
  }
}

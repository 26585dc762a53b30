package dev.sceneflow.runtime.devtools;

import dev.sceneflow.runtime.devtools.inspector.FrameTimes;
import dev.sceneflow.runtime.devtools.inspector.Inspector;
import dev.sceneflow.runtime.devtools.inspector.Journal;
import dev.sceneflow.runtime.devtools.inspector.Notices;
import dev.sceneflow.runtime.devtools.reload.HotReload;
import dev.sceneflow.runtime.devtools.watch.LeakFinder;
import dev.sceneflow.runtime.devtools.watch.LeakReport;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.internal.director.RunningGame;
import dev.sceneflow.runtime.internal.places.LoadedDefinition;
import dev.sceneflow.runtime.internal.places.PlaceFile;
import dev.sceneflow.runtime.internal.tools.LeakWatch;
import dev.sceneflow.runtime.internal.tools.Tool;
import java.util.List;
import java.util.stream.Stream;

/** Development mode's tools, around one game. Used on the game thread. */
final class Development implements Tool {
  private final Notices notices = new Notices();
  private final FrameTimes frameTimes = new FrameTimes();
  private final LeakWatch leaks;
  private final Journal journal;
  private final HotReload hotReload;
  private final Inspector inspector;

  Development(RunningGame game, Surface surface) {
    leaks = new LeakFinder(surface.leakProbe(), this::report);
    journal = new Journal(game.access());
    game.access().addListener(journal);
    hotReload = new HotReload(game, journal, notices);
    inspector = new Inspector(game.access(), game.input(), journal, frameTimes);
  }

  @Override
  public List<CallWatcher> watch(Class<?> owner) {
    return Stream.concat(
            Stream.of(leaks.watch(owner), frameTimes), hotReload.takeWatcher().stream())
        .toList();
  }

  @Override
  public LoadedDefinition load(PlaceFile file) {
    return hotReload.load(file);
  }

  @Override
  public boolean takes(InputEvent event) {
    return inspector.takes(event);
  }

  @Override
  public boolean wantsPointer() {
    return inspector.isOpen();
  }

  @Override
  public void frame(RunningGame game, double elapsedSeconds) {
    hotReload.poll(elapsedSeconds);
    notices.advance(elapsedSeconds);
    try {
      game.frame(elapsedSeconds);
      frameTimes.endFrame(elapsedSeconds);
    } finally {
      reportLeaks(game);
    }
    if (game.isRunning() && inspector.isShown()) {
      game.access().drawOver(inspector::draw);
    }
    if (game.isRunning() && notices.any()) {
      game.access().drawOver(notices::draw);
    }
  }

  @Override
  public void close(RunningGame game) {
    try {
      game.close();
    } finally {
      reportLeaks(game);
    }
  }

  private void reportLeaks(RunningGame game) {
    if (game.isRunning()) {
      leaks.poll();
    } else {
      leaks.await();
    }
  }

  private void report(LeakReport leak) {
    if (journal.leaked(leak)) {
      Log.warning(leak.toString());
      notices.flash(leak.headline() + ". The log says where.");
    } else {
      Log.warning(leak.headline() + ", again.");
    }
  }
}

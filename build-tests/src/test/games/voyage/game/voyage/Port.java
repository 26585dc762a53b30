package voyage;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.*;
import java.util.function.Consumer;
import voyage.base.Traced;

@Scene(group = Trip.class, retain = true, allow = Check.CYCLE)
@Transition(to = Port.Tavern.class, afterMillis = 2000)
final class Port extends Traced {
  private final Thread gameThread = Thread.currentThread();

  Port(Consumer<String> calls) {
    super("Port", calls);
  }

  @OnPrepare
  void prepare(SceneScope scope, Progress progress) {
    progress.report(1, 2);
    record(Thread.currentThread() == gameThread ? "prepare in a frame" : "prepare on a worker");
  }

  @Scene(group = Trip.class)
  @Transition(to = Port.class, afterMillis = 2000)
  static final class Tavern {}
}

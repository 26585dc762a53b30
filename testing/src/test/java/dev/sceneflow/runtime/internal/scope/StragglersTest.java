package dev.sceneflow.runtime.internal.scope;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Gate;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

/** A worker that is slow to notice its cancellation must not write to the next scene's arena. */
final class StragglersTest extends FlowFixture {
  private final Gate gate = new Gate();
  private final CountDownLatch written = new CountDownLatch(1);

  @Test
  void aBackgroundTask() throws InterruptedException {
    flow.replace(Title.class, Level.class);
    start();
    ByteBuffer buffer = top().scope().arena().allocate(1);
    top().scope().background(() -> writeLate(buffer), result -> {});
    gate.awaitArrival();
    top().go("toLevel");
    step(60);
    assertUntouched(game.current(Level.class).scope().arena().allocate(1));
  }

  @Test
  void aPrepareHook() throws InterruptedException {
    flow.replace(Title.class, Level.class).preload();
    flow.scene(Oops.class).failure();
    script.on("Level.prepare", level -> writeLate(level.scope().arena().allocate(1)));
    start();
    top().go("toLevel");
    game.step();
    gate.awaitArrival();
    script.on(
        "Title.update",
        title -> {
          throw new IOException("disk");
        });
    step(2);
    assertThat(game.arenaBytes()).isEqualTo(0);
    assertUntouched(game.current(Oops.class).scope().arena().allocate(1));
  }

  private ByteBuffer writeLate(ByteBuffer buffer) {
    gate.pass();
    buffer.put(0, (byte) 7);
    written.countDown();
    return buffer;
  }

  private void assertUntouched(ByteBuffer fresh) throws InterruptedException {
    gate.open();
    written.await();
    assertThat(fresh.get(0)).isEqualTo(0);
  }
}

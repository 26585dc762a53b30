package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;

import com.sun.management.ThreadMXBean;
import dev.sceneflow.model.LayerInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.runtime.spi.GlobalRequests;
import dev.sceneflow.runtime.spi.LayerBinding;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Visit;
import dev.sceneflow.runtime.spi.Wiring;
import dev.sceneflow.runtime.support.Script;
import dev.sceneflow.runtime.support.StubSurface;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class AllocationTest {
  private static final int FRAMES = 10_000;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anIdleFrameAllocatesNothing(boolean withLayer) {
    Idle idle = new Idle();
    Wiring.Builder builder = Wiring.builder(new GlobalRequests()).scene(idle);
    Wiring wiring = (withLayer ? builder.layer(new IdleLayer()) : builder).build();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    try (Director director =
        Director.start(() -> wiring, new StubSurface(new Script()), GameOptions.defaults())) {
      director.resize(800, 600, 1);
      long fewest = Long.MAX_VALUE;
      // Loading classes and compiling allocate too, so the quietest round counts.
      for (int round = 0; round < 5; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < FRAMES; frame++) {
          director.frame(1 / 60.0);
        }
        fewest = Math.min(fewest, threads.getCurrentThreadAllocatedBytes() - before);
      }
      assertThat(idle.updates).isEqualTo(5 * FRAMES);
      assertThat(fewest).isEqualTo(0);
    }
  }

  /** Has a scope, a timer and a polled transition, as most real scenes do. */
  private static final class Idle extends SceneBinding<Object> {
    int updates;
    private final Controls controls = new Controls();
    private SceneScope scope;

    Idle() {
      super(
          Object.class,
          SceneInfo.named("Idle").initial().build(),
          TransitionInfo.exit("Idle", "done").condition("done").build());
    }

    @Override
    public Object create(Visit visit) {
      scope = visit.scope();
      visit.scope().logicalSize(320, 180);
      visit.scope().every(Duration.ofSeconds(1), () -> {});
      return new Object();
    }

    @Override
    public URL resource(String path) {
      return null;
    }

    @Override
    public boolean test(Object scene, String method) {
      return false;
    }

    @Override
    public void update(Object scene, float seconds, Input input, Loading loading) {
      updates++;
      scope.controls(controls);
    }
  }

  private static final class IdleLayer extends LayerBinding<String> {
    IdleLayer() {
      super(String.class, LayerInfo.named("IdleLayer"));
    }

    @Override
    public String create(Visit visit) {
      visit.scope().root().add(ShapeNode.rect(5, 5)).onClick(() -> {});
      return "";
    }

    @Override
    public URL resource(String path) {
      return null;
    }
  }
}

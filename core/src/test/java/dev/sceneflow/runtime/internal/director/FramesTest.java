package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.Size;
import dev.sceneflow.runtime.support.Gate;
import dev.sceneflow.runtime.support.HostFixture;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.time.Duration;
import java.util.Collections;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class FramesTest extends HostFixture {
  @ParameterizedTest
  @CsvSource({"0.02, 0.02", "30, 0.1", "Infinity, 0.1", "-1, 0", "NaN, 0"})
  void aFramesTimeIsCapped(double elapsed, float seen) {
    start(800, 600);
    director.frame(0);
    director.frame(elapsed);
    assertThat(top.seconds).isWithin(1e-6f).of(seen);
  }

  @Test
  void fixedStepsCatchUpToACap_andTheRestInterpolates() {
    options = options.withFixedStep(Duration.ofMillis(20));
    start(800, 600);
    director.frame(0);
    director.frame(0.05);
    assertThat(Collections.frequency(script.takeAll(), "Title.fixedUpdate")).isEqualTo(2);
    assertThat(top.interpolation).isWithin(1e-4f).of(0.5f);
    director.frame(60);
    assertThat(Collections.frequency(script.takeAll(), "Title.fixedUpdate")).isEqualTo(5);
  }

  @Test
  void nothingStartsUntilTheWindowHasASize() {
    start(0, 0);
    frames(3, 0.1);
    assertThat(script.takeAll()).isEmpty();
    director.resize(640, 480, 2);
    director.frame(0);
    assertThat(top.size).isEqualTo(new Size(640, 480, 2));
  }

  @Test
  void noSceneSeesAnEmptyWindow_evenMidFade() {
    flow.replace(Title.class, Level.class);
    start(800, 600);
    top.go("toLevel");
    frames(2, 0.01);
    director.resize(0, 0, 1);
    script.takeAll();
    frames(20, 0.1);
    assertThat(script.takeAll()).containsNoneOf("Title.resize", "Title.render", "Level.render");
    assertThat(top).isInstanceOf(Level.class);
    assertThat(top.size).isEqualTo(new Size(800, 600, 1));
  }

  @Test
  void aThousandResizesInAFrameAreOne_forCoveredScenesToo() {
    flow.push(Title.class, Pause.class);
    start(800, 600);
    top.go("toPause");
    director.frame(0);
    script.takeAll();
    for (int width = 1; width <= 1000; width++) {
      director.resize(width, 500, 1);
    }
    director.frame(0);
    assertThat(script.take()).containsExactly("Title.resize", "Pause.resize");
    assertThat(top.size).isEqualTo(new Size(1000, 500, 1));
  }

  @Test
  void aFrameIsForTheGameThreadOnly() {
    start(800, 600);
    Throwable thrown =
        CompletableFuture.runAsync(() -> director.frame(0)).handle((unused, e) -> e).join();
    assertThat(thrown).hasMessageThat().contains("only on the game thread");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void runningOutOfMemoryBetweenTwoScenesIsBlamedOnTheOneThatLoads(boolean wrapped) {
    flow.replace(Title.class, Level.class);
    flow.scene(Oops.class).failure();
    options = options.withoutEffects();
    Gate gate = new Gate();
    script.on("Level.new", level -> level.scope().own(gate::open));
    script.on("Level.prepare", level -> gate.pass());
    start(800, 600);
    top.go("toLevel");
    director.frame(0);

    surface.onPicture =
        () -> {
          throw wrapped ? new InternalError(new OutOfMemoryError()) : new OutOfMemoryError();
        };
    director.frame(0);
    surface.onPicture = () -> {};
    frames(5, 0.1);

    assertThat(top).isInstanceOf(Oops.class);
    assertThat(top.visit.failure()).hasMessageThat().startsWith("Level threw in a frame");
  }
}

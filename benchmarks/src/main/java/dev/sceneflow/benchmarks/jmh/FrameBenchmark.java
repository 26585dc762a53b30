package dev.sceneflow.benchmarks.jmh;

import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.spi.Registry;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** One frame of a game that was compiled for the occasion. */
@State(Scope.Thread)
public class FrameBenchmark {
  /** The folder that holds {@code game.SceneRegistry}. */
  @Param("")
  public String classes = "";

  /** Whether it draws images. */
  @Param("false")
  public boolean draws;

  private final CountingSurface counting = new CountingSurface();

  @SuppressWarnings("NullAway.Init")
  private Director director;

  @Setup
  public void start() throws IOException, ReflectiveOperationException {
    ClassLoader game = new URLClassLoader(new URL[] {Path.of(classes).toUri().toURL()});
    director =
        BlankSurface.play(
            (Registry) game.loadClass("game.SceneRegistry").getMethod("create").invoke(null),
            draws ? counting : new BlankSurface());
  }

  @Benchmark
  public void frame() {
    director.frame(BlankSurface.FRAME_SECONDS);
  }

  @TearDown
  public void close() {
    director.close();
    if (draws) {
      counting.requireImages();
    }
  }
}

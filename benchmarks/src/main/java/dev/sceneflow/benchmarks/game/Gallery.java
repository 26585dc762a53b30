package dev.sceneflow.benchmarks.game;

import dev.sceneflow.annotations.Arg;
import dev.sceneflow.annotations.Exit;
import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.OnPrepare;
import dev.sceneflow.annotations.OnRender;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Image;
import java.nio.file.Path;
import java.util.List;

/** Loads images and draws them all, so that work that a driver put off is counted too. */
@Scene
@Exit
public final class Gallery {
  private static final int FRAMES = 5;

  private final Order order;
  private final Stopwatch stopwatch;
  private final GalleryNavigator navigator;
  private List<Image> images = List.of();
  private int frames;

  Gallery(@Arg Order order, @Arg Stopwatch stopwatch, GalleryNavigator navigator) {
    this.order = order;
    this.stopwatch = stopwatch;
    this.navigator = navigator;
  }

  @OnPrepare
  void prepare(SceneScope scope) {
    if (order.prepared()) {
      images = order.files().stream().map(scope::image).toList();
    }
  }

  @OnLoad
  void load(SceneScope scope) {
    if (!order.prepared()) {
      images = order.files().stream().map(scope::image).toList();
    }
  }

  @OnRender
  void render(Canvas canvas) {
    stopwatch.frame();
    for (int i = 0; i < images.size(); i++) {
      canvas.image(images.get(i), 70 * i, 0, 64, 64);
    }
    if (++frames == FRAMES) {
      System.out.println(stopwatch.longestNanos());
      navigator.exit();
    }
  }

  /** What to load, and whether on the worker. */
  public record Order(List<Path> files, boolean prepared) {}
}

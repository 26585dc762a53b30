package dev.sceneflow.benchmarks.game;

import dev.sceneflow.annotations.Arg;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.annotations.OnRender;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.lwjgl.GameWindow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs on while the {@link Gallery} loads, and times its frames. */
@Scene(entry = true)
@Transition(to = Gallery.class, effect = Effect.CUT, preload = true)
public final class Lobby {
  /** The first frames are slow for reasons of their own, such as compiling shaders. */
  private static final int WARM_UP_FRAMES = 30;

  private final Gallery.Order order;
  private final LobbyNavigator navigator;
  private final Stopwatch stopwatch = new Stopwatch();
  private int frames;

  Lobby(@Arg Gallery.Order order, LobbyNavigator navigator) {
    this.order = order;
    this.navigator = navigator;
  }

  /** Takes a folder of images, and whether to load them in {@code @OnPrepare}. */
  public static void main(String[] args) throws IOException {
    try (Stream<Path> files = Files.list(Path.of(args[0]))) {
      Gallery.Order order = new Gallery.Order(files.toList(), Boolean.parseBoolean(args[1]));
      GameWindow.titled("SceneFlow").run(SceneRegistry.create(Rally::new).startAtLobby(order));
    }
  }

  @OnRender
  void render(Canvas canvas) {
    stopwatch.frame();
    if (++frames == WARM_UP_FRAMES) {
      stopwatch.forget();
      navigator.toGallery(order, stopwatch);
    }
    canvas.text("Loading", 40, 40);
  }
}

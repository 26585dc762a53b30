package dev.sceneflow.benchmarks.rows;

import dev.sceneflow.benchmarks.game.Lobby;
import dev.sceneflow.benchmarks.harness.Desktop;
import dev.sceneflow.benchmarks.harness.Jdk;
import dev.sceneflow.benchmarks.harness.Race;
import dev.sceneflow.benchmarks.harness.Race.Entrant;
import dev.sceneflow.benchmarks.harness.Table;
import dev.sceneflow.benchmarks.harness.Target;
import dev.sceneflow.benchmarks.harness.Workspace;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;

/** The longest frame while a scene loads 200 MB of images. */
public final class LoadRow {
  private static final int SIDE = 2048;
  private static final int IMAGES = 12;

  private LoadRow() {}

  /** Loads the same files in {@code @OnPrepare} and in {@code @OnLoad}. */
  public static void measure(Workspace workspace, Table table) throws Exception {
    Path images = writeImages(workspace.resolve("images"));
    try (Desktop desktop = new Desktop(workspace)) {
      Race race = new Race();
      Entrant prepared = race.enter(() -> longestFrame(desktop, images, true));
      Entrant atOnce = race.enter(() -> longestFrame(desktop, images, false));
      race.run(3);

      table.add(
          "Longest frame, loading 200 MB",
          prepared.median(),
          "All in one frame",
          atOnce.median(),
          Target.atMost(0.1));
    }
  }

  private static long longestFrame(Desktop desktop, Path images, boolean prepared)
      throws IOException, InterruptedException {
    String classPath = Workspace.join(Workspace.ownClasses(), Workspace.gamePath());
    return Long.parseLong(
        desktop
            .run(
                Jdk.current(),
                classPath,
                Lobby.class.getName(),
                images.toString(),
                String.valueOf(prepared))
            .line());
  }

  /** Gradients with a little grain, so that they do not compress to nothing. */
  private static Path writeImages(Path folder) throws IOException {
    BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
    Random random = new Random(7);
    for (int y = 0; y < SIDE; y++) {
      for (int x = 0; x < SIDE; x++) {
        image.setRGB(x, y, 0xFF000000 | ((x / 8) << 16) | ((y / 8) << 8) | random.nextInt(4));
      }
    }
    Path first = Files.createDirectories(folder).resolve("0.png");
    ImageIO.write(image, "png", first.toFile());
    for (int i = 1; i < IMAGES; i++) {
      Files.copy(first, folder.resolve(i + ".png"));
    }
    return folder;
  }
}

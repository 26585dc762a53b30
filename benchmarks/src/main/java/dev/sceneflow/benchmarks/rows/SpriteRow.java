package dev.sceneflow.benchmarks.rows;

import static java.util.Comparator.comparingDouble;

import dev.sceneflow.benchmarks.game.Swarm;
import dev.sceneflow.benchmarks.harness.Desktop;
import dev.sceneflow.benchmarks.harness.Figure;
import dev.sceneflow.benchmarks.harness.Jdk;
import dev.sceneflow.benchmarks.harness.SpriteField;
import dev.sceneflow.benchmarks.harness.Table;
import dev.sceneflow.benchmarks.harness.Target;
import dev.sceneflow.benchmarks.harness.Workspace;
import dev.sceneflow.benchmarks.peers.LibgdxSwarm;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import javax.imageio.ImageIO;

/** A whole frame of 5,000 small sprites from one sheet, under each filter. */
public final class SpriteRow {
  private static final int ROUNDS = 3;

  private SpriteRow() {}

  /** Runs SceneFlow and libGDX by turns. */
  public static void measure(Workspace workspace, Table table) throws Exception {
    Path sheet = writeSheet(workspace.resolve("sheet.png"));
    try (Desktop desktop = new Desktop(workspace)) {
      for (boolean nearest : new boolean[] {true, false}) {
        String[] arguments = {sheet.toString(), String.valueOf(nearest)};
        List<Figure> ours = new ArrayList<>();
        List<Figure> libgdx = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
          ours.add(frame(desktop, Workspace.gamePath(), Swarm.class, arguments));
          libgdx.add(frame(desktop, Workspace.libgdxPath(), LibgdxSwarm.class, arguments));
        }
        table.add(
            "5,000 sprites, " + (nearest ? "nearest" : "linear"),
            median(ours),
            "libGDX SpriteBatch",
            median(libgdx),
            Target.atMost(1.2).andNoBytes());
      }
    }
  }

  private static Figure frame(Desktop desktop, String libraries, Class<?> main, String[] arguments)
      throws IOException, InterruptedException {
    String classPath = Workspace.join(Workspace.ownClasses(), libraries);
    String[] numbers = desktop.run(Jdk.current(), classPath, main, arguments).line().split(" ", 2);
    return new Figure(
        Double.parseDouble(numbers[0]), OptionalDouble.of(Double.parseDouble(numbers[1])));
  }

  private static Figure median(List<Figure> figures) {
    return figures.stream().sorted(comparingDouble(Figure::nanos)).toList().get(ROUNDS / 2);
  }

  /** Noise, in alpha too, so that every pixel is blended. */
  private static Path writeSheet(Path file) throws IOException {
    int side = SpriteField.SHEET_SIDE;
    BufferedImage sheet = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
    sheet.setRGB(0, 0, side, side, new Random(7).ints((long) side * side).toArray(), 0, side);
    ImageIO.write(sheet, "png", file.toFile());
    return file;
  }
}

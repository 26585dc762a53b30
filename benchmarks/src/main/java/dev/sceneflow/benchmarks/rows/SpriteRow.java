package dev.sceneflow.benchmarks.rows;

import dev.sceneflow.benchmarks.game.Swarm;
import dev.sceneflow.benchmarks.harness.SpriteField;
import dev.sceneflow.benchmarks.harness.SpriteProcess;
import dev.sceneflow.benchmarks.harness.Table;
import dev.sceneflow.benchmarks.harness.Target;
import dev.sceneflow.benchmarks.harness.Workspace;
import dev.sceneflow.benchmarks.peers.LibgdxSwarm;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;

/** A whole frame of 5,000 small sprites from one sheet, under each filter. */
public final class SpriteRow {

  private SpriteRow() {}

  /** Runs SceneFlow and libGDX by turns. */
  public static void measure(Workspace workspace, Table table) throws Exception {
    Path sheet = writeSheet(workspace.resolve("sheet.png"));
    for (boolean nearest : new boolean[] {true, false}) {
      String[] arguments = {sheet.toString(), String.valueOf(nearest)};
      try (SpriteProcess ours =
              new SpriteProcess(workspace, Workspace.gamePath(), Swarm.class.getName(), arguments);
          SpriteProcess libgdx =
              new SpriteProcess(
                  workspace, Workspace.libgdxPath(), LibgdxSwarm.class.getName(), arguments)) {
        SpriteProcess.race(ours, libgdx);
        table.add(
            "5,000 sprites, " + (nearest ? "nearest" : "linear"),
            ours.median(),
            "libGDX SpriteBatch",
            libgdx.median(),
            Target.atMost(1.2).andNoBytes());
      }
    }
  }

  /** Noise, in alpha too, so that every pixel is blended. */
  static Path writeSheet(Path file) throws IOException {
    int side = SpriteField.SHEET_SIDE;
    BufferedImage sheet = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
    sheet.setRGB(0, 0, side, side, new Random(7).ints((long) side * side).toArray(), 0, side);
    ImageIO.write(sheet, "png", file.toFile());
    return file;
  }
}

package dev.sceneflow.benchmarks.harness;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingDouble;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A program that draws a {@link SpriteField}. A shared machine's speed changes by a third within
 * seconds, so two such programs run side by side, and take turns of a few frames. Each has a
 * display of its own, or one would cover the other.
 */
public final class SpriteProcess implements AutoCloseable {
  private static final int WARM_UP_TURNS = 20;
  private static final int TURNS = 150;

  private final Desktop desktop;
  private final String main;
  private final Process process;
  private final List<Figure> turns = new ArrayList<>();

  /** Starts it, and waits for the end of its first turn. */
  public SpriteProcess(Workspace workspace, String libraries, String main, String... arguments)
      throws IOException {
    this.main = main;
    desktop = new Desktop(workspace);
    process =
        desktop.start(
            Jdk.current(), Workspace.join(Workspace.ownClasses(), libraries), main, arguments);
    awaitTurn();
  }

  /** Gives each all its turns. */
  public static void race(SpriteProcess... entrants) throws IOException {
    for (int turn = 0; turn < WARM_UP_TURNS + TURNS; turn++) {
      for (SpriteProcess entrant : entrants) {
        entrant.process.getOutputStream().write(0);
        entrant.process.getOutputStream().flush();
        entrant.awaitTurn();
      }
    }
  }

  /** The frame of its median turn, once the race has been run. */
  public Figure median() {
    return turns.stream()
        .skip(WARM_UP_TURNS)
        .sorted(comparingDouble(Figure::nanos))
        .toList()
        .get(TURNS / 2);
  }

  @Override
  public void close() throws IOException {
    process.getOutputStream().close();
    process.onExit().join();
    desktop.close();
  }

  private void awaitTurn() throws IOException {
    String line = process.inputReader(UTF_8).readLine();
    if (line == null) {
      throw desktop.failureOf(main);
    }
    String[] numbers = line.split(" ", 2);
    turns.add(
        new Figure(
            Double.parseDouble(numbers[0]), OptionalDouble.of(Double.parseDouble(numbers[1]))));
  }
}

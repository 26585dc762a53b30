package dev.sceneflow.benchmarks.harness;

import java.util.ArrayList;
import java.util.List;

/** The results, as a Markdown table that also reads well in a terminal. */
public final class Table {
  private static final List<String> HEADER =
      List.of("Work", "SceneFlow", "Beside", "Which takes", "Ratio", "At most", "Holds");

  private final List<List<String>> lines = new ArrayList<>(List.of(HEADER));

  /** Adds a line. Its ratio is SceneFlow's time over the peer's. */
  public void add(String work, Figure ours, String peerName, Figure peer, Target target) {
    lines.add(
        List.of(
            work,
            ours.toString(),
            peerName,
            peer.toString(),
            Figure.rounded(ours.nanos() / peer.nanos(), 3),
            target.toString(),
            target.verdict(ours, peer)));
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    append(text, HEADER, " ");
    append(text, HEADER.stream().map(title -> "").toList(), "-");
    lines.stream().skip(1).forEach(line -> append(text, line, " "));
    return text.toString();
  }

  private void append(StringBuilder text, List<String> cells, String padding) {
    for (int column = 0; column < cells.size(); column++) {
      String cell = cells.get(column);
      text.append("| ")
          .append(cell)
          .append(padding.repeat(width(column) - cell.length()))
          .append(' ');
    }
    text.append("|\n");
  }

  private int width(int column) {
    return lines.stream().mapToInt(line -> line.get(column).length()).max().orElseThrow();
  }
}

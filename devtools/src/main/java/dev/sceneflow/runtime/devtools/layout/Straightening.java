package dev.sceneflow.runtime.devtools.layout;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Moves each slot as near to its neighbours as its row's order and gaps allow. */
final class Straightening {
  private static final int ROUNDS = 24;

  /** A bent line is harder to follow than a scene that is off centre. */
  private static final float PASSAGE_PULL = 8;

  private Straightening() {}

  static void place(List<List<Slot>> rows, float tileWidth, float gap) {
    for (int round = 0; round < ROUNDS; round++) {
      for (int i = 0; i < rows.size(); i++) {
        settle(rows.get(round % 2 == 0 ? i : rows.size() - 1 - i), tileWidth, gap);
      }
    }
  }

  /** Least squares: slots that would overlap join in a block, which sits at their mean wish. */
  private static void settle(List<Slot> row, float tileWidth, float gap) {
    float[] offsets = new float[row.size()];
    Deque<Block> blocks = new ArrayDeque<>();
    for (int i = 0; i < row.size(); i++) {
      if (i > 0) {
        offsets[i] =
            offsets[i - 1]
                + (room(row.get(i - 1), tileWidth, gap) + room(row.get(i), tileWidth, gap)) / 2;
      }
      Block block = wish(row.get(i), i, offsets[i]);
      while (!blocks.isEmpty() && blocks.getLast().shift() > block.shift()) {
        block = blocks.removeLast().plus(block);
      }
      blocks.add(block);
    }
    for (Block block : blocks) {
      for (int i = block.first; i <= block.last; i++) {
        row.get(i).x = block.shift() + offsets[i];
      }
    }
  }

  private static Block wish(Slot slot, int index, float offset) {
    // A slight pull to the middle holds those that have no neighbours.
    float weight = 0.01f;
    float sum = -offset * weight;
    for (List<Slot> side : List.of(slot.above, slot.below)) {
      for (Slot other : side) {
        float pull = slot.scene == null && other.scene == null ? PASSAGE_PULL : 1;
        weight += pull;
        sum += pull * (other.x - offset);
      }
    }
    return new Block(index, index, sum, weight);
  }

  private static float room(Slot slot, float tileWidth, float gap) {
    return slot.scene == null ? gap * 0.4f : tileWidth + gap * 0.7f;
  }

  private record Block(int first, int last, float sum, float weight) {
    float shift() {
      return sum / weight;
    }

    Block plus(Block right) {
      return new Block(first, right.last, sum + right.sum, weight + right.weight);
    }
  }
}

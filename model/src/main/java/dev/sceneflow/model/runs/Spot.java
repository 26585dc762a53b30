package dev.sceneflow.model.runs;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.definition.PlaceInfo;
import dev.sceneflow.model.runs.Move.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a player can be: in a scene, or in one place of it. A scene that is judged place by place
 * has one more, from which code chooses among those.
 */
public final class Spot {
  private final SceneInfo scene;
  private final @Nullable PlaceInfo place;
  final List<Move> moves = new ArrayList<>();
  final List<Step> spent = new ArrayList<>();

  /** The first move of a way to the scene below, if there is one. */
  @Nullable Move pop;

  /** The timer that ends each visit that nothing else has. */
  @Nullable Step deadline;

  Spot(SceneInfo scene, @Nullable PlaceInfo place) {
    this.scene = scene;
    this.place = place;
  }

  public SceneInfo scene() {
    return scene;
  }

  public Optional<PlaceInfo> place() {
    return Optional.ofNullable(place);
  }

  /** All that can happen in some visit, but for global transitions. */
  public List<Move> moves() {
    return moves;
  }

  public Stream<Step> steps() {
    return moves.stream().filter(Step.class::isInstance).map(Step.class::cast);
  }

  /**
   * The timed pushes that a visit can come back from, and then has no more, in the order that they
   * fire.
   */
  public List<Step> spent() {
    return spent;
  }

  /** Whether a visit has this move for as long as it lasts. */
  public boolean keeps(Move move) {
    return !move.isFallback() && !spent.contains(move);
  }

  public boolean canPop() {
    return pop != null;
  }

  public Optional<Step> deadline() {
    return Optional.ofNullable(deadline);
  }

  /** Whether it only stands for code's choice of a place. */
  public boolean isChoice() {
    return !moves.isEmpty() && moves.get(0) instanceof Move.Choice;
  }
}

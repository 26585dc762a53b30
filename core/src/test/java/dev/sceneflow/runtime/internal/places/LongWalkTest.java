package dev.sceneflow.runtime.internal.places;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A walk is stopped by what lies on its way, and not only by what lies at its end. */
final class LongWalkTest {
  private static final String WALL = "{staticGeometry: [{center: [5.2, 0], size: [0.1, 100]}]}";

  private final Random random = new Random(11);

  @ParameterizedTest
  @ValueSource(floats = {6, 500, 12_345, 1e9f, 3e38f})
  void aThinWallStopsAStepOfAnyLength(float step) {
    for (float radius : new float[] {0, 0.01f, 0.5f}) {
      Entity hero = TestPlaces.state(WALL).spawn("hero", 0, 0).radius(radius);

      assertThat(hero.walk(step, 0)).isFalse();
      assertThat(hero.x()).isWithin(0.001f).of(5.15f - radius);
    }
  }

  @ParameterizedTest
  @ValueSource(floats = {0.2f, 3, 15, 500, 1e9f})
  void aGapBetweenSurfacesStopsAStepOfAnyLength(float step) {
    Entity hero = twoFloors(10.01).spawn("hero", 9.9f, 5);

    assertThat(hero.walk(step, 0)).isFalse();
    assertThat(hero.x()).isWithin(0.003f).of(10);
  }

  @Test
  void aStepFromEdgeToEdgeDoesNotBridgeTheGap() {
    assertThat(twoFloors(10.25).spawn("hero", 10, 5).walk(0.25f, 0)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(doubles = {9, 10, 10.00001})
  void surfacesThatMeetAreOne(double secondFrom) {
    LiveState floors = twoFloors(secondFrom);

    assertThat(floors.spawn("hero", 1, 1).walk(18, 7)).isTrue();
    assertThat(floors.spawn("hero", 0, 0).walk(19, 0)).isTrue();
  }

  @Test
  void aGapInAFloorIsSeenFromAbove() {
    Entity hero =
        TestPlaces.state(
                """
                {walkableSurfaces: [{points: [[0, 0, 0], [9, 0, 0], [9, 0, 9], [0, 0, 9]]},
                                    {points: [[0, 0, 9.01], [9, 0, 9.01], [9, 0, 20], [0, 0, 20]]}]}
                """)
            .spawn("hero", 0, 0)
            .moveTo(4, 2, 1);

    assertThat(hero.walk(0, 0, 12)).isFalse();
    assertThat(hero.z()).isWithin(0.003f).of(9);
  }

  @Test
  void aSlitInOneSurfaceIsAGapToo() {
    LiveState state =
        TestPlaces.state(
            "{walkableSurfaces: [{points: [[0, 0], [9, 0], [9, 9], [4.01, 9], [4.01, 1], [4, 1], [4, 9], [0, 9]]}]}");

    assertThat(state.spawn("hero", 1, 5).walk(7, 0)).isFalse();
    assertThat(state.spawn("hero", 1, 0.5f).walk(7, 0)).isTrue();
  }

  @Test
  void aPointDoesNotSlipBetweenTwoCornersThatMeet() {
    Entity hero =
        TestPlaces.state(
                "{staticGeometry: [{center: [1, -1], size: [2, 2]}, {center: [-1, 1], size: [2, 2]}]}")
            .spawn("hero", -0.3f, -0.3f);

    assertThat(hero.walk(0.6f, 0.6f)).isFalse();
    assertThat(hero.x()).isLessThan(0f);
  }

  @Test
  void aCorridorAsWideAsTheEntityLetsItThrough() {
    Entity hero =
        TestPlaces.state(
                "{staticGeometry: [{center: [5, 1], size: [1, 1]}, {center: [5, -1], size: [1, 1]}]}")
            .spawn("hero", 0, 0)
            .radius(0.5f);

    assertThat(hero.walk(8, 0)).isTrue();
    assertThat(hero.walk(-5000, 0)).isTrue();
  }

  @Test
  void aLongStepSlidesNoFartherThanWasAsked() {
    Entity hero =
        TestPlaces.state("{staticGeometry: [{center: [5, 0], size: [0.1, 10000]}]}")
            .spawn("hero", 0, 0);

    assertThat(hero.walk(100_000, 2000)).isFalse();
    assertThat(hero.x()).isWithin(0.001f).of(4.95f);
    assertThat(hero.y()).isWithin(0.02f).of(2000);
  }

  @Test
  void nothingGetsOutOfATurnedPenOfThinWalls() {
    for (int pen = 0; pen < 20; pen++) {
      int degrees = random.nextInt(360);
      List<String> walls = new ArrayList<>();
      for (int turn = degrees; turn < degrees + 360; turn += 90) {
        double angle = Math.toRadians(turn);
        walls.add(
            "{center: [%s, %s], size: [0.01, 10.1], rotation: %s}"
                .formatted(5 * Math.cos(angle), 5 * Math.sin(angle), turn));
      }
      Entity hero =
          TestPlaces.state("{staticGeometry: " + walls + "}")
              .spawn("hero", 0, 0)
              .radius(pen % 2 * 0.2f);
      for (int i = 0; i < 25; i++) {
        hero.walk(anyLength(), anyLength());

        Vector3f inPen = new Vector3f(hero.position()).rotateZ((float) -Math.toRadians(degrees));
        assertThat(Math.max(Math.abs(inPen.x), Math.abs(inPen.y)))
            .isLessThan(4.996f - hero.radius());
      }
    }
  }

  @Test
  void aWallTurnedInThreeDimensionsStopsItToo() {
    Entity hero =
        TestPlaces.state(
                "{staticGeometry: [{center: [0, 0, 5], size: [90, 90, 0.01], rotation: [20, 30, 40]}]}")
            .spawn("hero", 0, 0);

    assertThat(hero.walk(0, 0, 7777)).isFalse();
    assertThat(hero.z()).isWithin(0.01f).of(5);
  }

  private float anyLength() {
    return (float) (random.nextGaussian() * Math.pow(10, random.nextInt(-1, 7)));
  }

  /** One floor ends at x = 10, and the other at 1,000. */
  private static LiveState twoFloors(double secondFrom) {
    return TestPlaces.state(
        """
        {walkableSurfaces: [{points: [[0, 0], [10, 0], [10, 10], [0, 10]]},
                            {points: [[%1$s, 0], [1000, 0], [1000, 10], [%1$s, 10]]}]}
        """
            .formatted(secondFrom));
  }
}

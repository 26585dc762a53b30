package dev.sceneflow.runtime.internal.places;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.sceneflow.runtime.world.Box;
import dev.sceneflow.runtime.world.Entity;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

final class TerrainTest {
  private final LiveState room =
      TestPlaces.state(
          """
          {staticGeometry: [{id: 'door', center: [5, 5], size: [0.2, 10]}],
           walkableSurfaces: [{points: [[0, 0], [10, 0], [10, 10], [0, 10]]}]}
          """);

  @Test
  void aRectangleTurnsFromXTowardsYAndReachesThroughEveryZ() {
    LiveState state =
        TestPlaces.state("{staticGeometry: [{center: [1, 1], size: [10, 1], rotation: 45}]}");

    assertThat(state.isSolid(4, 4)).isTrue();
    assertThat(state.isSolid(4, 4, -900)).isTrue();
    assertThat(state.isSolid(4, 1)).isFalse();
    assertThat(state.isSolid(4, -2)).isFalse();
    assertThat(state.isWalkable(4, -2)).isTrue();
    assertThat(state.definition().staticGeometry().get(0).angle()).isEqualTo((float) (Math.PI / 4));
  }

  @Test
  void aQuarterTurnIsExact() {
    Box box =
        TestPlaces.definition(
                "{staticGeometry: [{id: 'a', center: [0, 0], size: [4, 2], rotation: 90}]}")
            .box("a");

    assertThat(box.corners())
        .containsExactly(
            new Vector3f(1, -2, 0),
            new Vector3f(1, 2, 0),
            new Vector3f(-1, 2, 0),
            new Vector3f(-1, -2, 0))
        .inOrder();
    box.corners().forEach(corner -> assertThat(box.contains(corner.x(), corner.y())).isTrue());
  }

  @Test
  void aBoxTurnsAboutXThenYThenZ() {
    Box box =
        TestPlaces.definition(
                "{staticGeometry: [{id: 'a', center: [0, 0, 0], size: [1, 10, 1], rotation: [90, 90, 0]}]}")
            .box("a");

    assertThat(box.contains(4, 0, 0)).isTrue();
    assertThat(box.contains(0, 4, 0)).isFalse();
    assertThat(box.contains(0, 0, 4)).isFalse();
    assertThat(new Vector3f(0, 1, 0).rotate(box.rotation()).distance(1, 0, 0)).isLessThan(1e-5f);
    assertThat(box.corners()).hasSize(8);
  }

  @Test
  void aSurfaceMayBeConcaveAndHoldsItsEdges() {
    LiveState state =
        TestPlaces.state(
            "{walkableSurfaces: [{points: [[0, 0], [4, 0], [4, 2], [2, 2], [2, 4], [0, 4]]}]}");

    for (int x = -1; x <= 5; x++) {
      for (int y = -1; y <= 5; y++) {
        boolean expected = x >= 0 && y >= 0 && Math.max(x, y) <= 4 && Math.min(x, y) <= 2;
        assertWithMessage("%s, %s", x, y).that(state.isWalkable(x, y)).isEqualTo(expected);
      }
    }
  }

  @Test
  void aFloorInThreeDimensionsIsSeenFromAbove() {
    LiveState state =
        TestPlaces.state(
            "{walkableSurfaces: [{points: [[0, 0, 0], [9, 0, 0], [9, 1, 9], [0, 1, 9]]}]}");

    assertThat(state.isWalkable(4, 30, 4)).isTrue();
    assertThat(state.isWalkable(4, 0, 10)).isFalse();
  }

  @Test
  void aFreeWalkGoesExactlyTheWholeWay() {
    Entity hero = room.spawn("hero", 1, 1);

    assertThat(hero.walk(2, 7)).isTrue();
    assertThat(hero.position()).isEqualTo(new Vector3f(3, 8, 0));
  }

  @Test
  void aLongStepStopsAtAThinWallAndSlidesAlongIt() {
    Entity hero = room.spawn("hero", 1, 1).radius(0.5f);

    assertThat(hero.walk(8, 4)).isFalse();
    assertThat(hero.x()).isWithin(0.01f).of(4.4f);
    assertThat(hero.y()).isWithin(0.01f).of(5f);
  }

  @Test
  void aDisabledDoorLetsOneThroughToTheSurfacesEdge() {
    Entity hero = room.spawn("hero", 1, 1);
    room.setEnabled(room.definition().box("door"), false);

    assertThat(hero.walk(50, 0)).isFalse();
    assertThat(hero.x()).isWithin(0.01f).of(10f);
    assertThat(room.isWalkable(5, 5)).isTrue();
  }

  @Test
  void anEntityInAWallOrOffTheSurfaceCanWalkOutButNotDeeperIn() {
    Entity squeezed = room.spawn("hero", 4.8f, 1).radius(0.5f);

    assertThat(squeezed.walk(2, 0)).isFalse();
    assertThat(squeezed.x()).isEqualTo(4.8f);
    assertThat(squeezed.walk(-2, 0)).isTrue();
    assertThat(room.spawn("hero", -3, 1).walk(4, 0)).isTrue();
  }

  @Test
  void aRandomWalkNeverEndsWhereItCannotStand() {
    Random random = new Random(5);
    Entity hero = room.spawn("hero", 1, 1);
    for (int i = 0; i < 2000; i++) {
      hero.walk(random.nextFloat(-4, 4), random.nextFloat(-4, 4));

      assertThat(room.isWalkable(hero.x(), hero.y())).isTrue();
      assertThat(hero.x()).isLessThan(5f);
    }
  }
}

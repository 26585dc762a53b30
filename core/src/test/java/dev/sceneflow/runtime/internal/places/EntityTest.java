package dev.sceneflow.runtime.internal.places;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.Trigger;
import java.util.List;
import java.util.NoSuchElementException;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

final class EntityTest {
  private final LoadedDefinition town =
      TestPlaces.definition(
          """
          {objects: [{id: 'well', type: 'prop', position: [4, 2], properties: {depth: 9}},
                     {type: 'coin', position: [1, 1, 3]}, {type: 'coin', position: [2, 2]}],
           triggers: [{id: 'gate', center: [0, 0], size: [1, 1]}]}
          """);
  private final LiveState state = TestPlaces.state(town);

  @Test
  void eachVisitStartsFromTheDefinition() {
    state.entity("well").moveTo(0, 0).property("Depth", 1);
    state.entities("coin").forEach(Entity::remove);
    assertThat(state.entity("well").properties().getInt("depth")).isEqualTo(1);
    assertThat(state.entities("coin")).isEmpty();

    LiveState next = TestPlaces.state(town);

    assertThat(next.entity("well").position()).isEqualTo(new Vector3f(4, 2, 0));
    assertThat(next.entity("well").properties().getInt("depth")).isEqualTo(9);
    assertThat(next.entities("coin")).hasSize(2);
    assertThat(town.name()).isEqualTo("town");
  }

  @Test
  void entitiesAreListedOldestFirstEvenWhenASlotIsReused() {
    state.entity("well").remove();
    state.spawn("bat", 0, 0);

    assertThat(state.entities().stream().map(Entity::type).toList())
        .containsExactly("coin", "coin", "bat")
        .inOrder();
  }

  @Test
  void aStaleHandleNeverMeansTheEntityThatTookItsSlot() {
    Entity well = state.entity("well").radius(2);
    well.remove();
    Entity bat = state.spawn("bat", 7, 7);

    well.remove();

    assertThat(bat.isAlive()).isTrue();
    assertThat(bat.radius()).isEqualTo(0f);
    assertThat(well.isAlive()).isFalse();
    assertThat(well).isNotEqualTo(bat);
    assertThat(state.contains(well)).isFalse();
    assertThat(state.findEntity("well")).isEmpty();
    assertThat(assertThrows(IllegalStateException.class, () -> well.moveTo(1, 1)))
        .hasMessageThat()
        .startsWith("The prop \"well\" of Location (world/town.json) was removed.");
    assertThat(bat.x()).isEqualTo(7f);
  }

  @Test
  void anotherVisitsHandlesAndAnotherPlacesBoxesAreRefused() {
    Entity foreign = TestPlaces.state(town).entity("well");
    Trigger elsewhere =
        TestPlaces.definition("{triggers: [{id: 'gate', center: [0, 0], size: [1, 1]}]}")
            .trigger("gate");

    assertThat(state.contains(foreign)).isFalse();
    assertThrows(IllegalArgumentException.class, () -> state.entity("well").distanceTo(foreign));
    assertThrows(IllegalArgumentException.class, () -> state.entity("well").isInside(elsewhere));
    assertThrows(IllegalArgumentException.class, () -> state.setEnabled(elsewhere, false));
  }

  @Test
  void useAfterTheVisitNamesTheScene() {
    Entity well = state.entity("well");
    Trigger gate = town.trigger("gate");
    state.close();
    state.close();

    List<Executable> uses =
        List.of(
            well::x,
            well::properties,
            well::role,
            () -> well.walk(1, 0),
            () -> well.radius(1),
            () -> well.property("a", true),
            () -> well.isInside(gate),
            state::entities,
            () -> state.entity("well"),
            () -> state.spawn("bat", 0, 0),
            () -> state.isWalkable(0, 0),
            () -> state.setEnabled(gate, false),
            () -> state.onEnter((trigger, entity) -> {}));
    for (Executable use : uses) {
      assertThat(assertThrows(IllegalStateException.class, use))
          .hasMessageThat()
          .contains("Location");
    }
    assertThat(well.isAlive()).isFalse();
  }

  @Test
  void aMissingIdGetsTheNearestOne() {
    assertThat(assertThrows(NoSuchElementException.class, () -> state.entity("wel")))
        .hasMessageThat()
        .isEqualTo("world/town.json has no object with the id \"wel\". Did you mean \"well\"?");
  }

  @Test
  void numbersThatAreNotFiniteAreRefusedAndChangeNothing() {
    Entity well = state.entity("well");

    assertThrows(IllegalArgumentException.class, () -> well.walk(Float.NaN, 0));
    assertThrows(IllegalArgumentException.class, () -> well.moveTo(0, Float.POSITIVE_INFINITY));
    assertThrows(IllegalArgumentException.class, () -> well.radius(-1));
    assertThrows(IllegalArgumentException.class, () -> state.spawn("bat", Float.NaN, 0));
    assertThat(well.position()).isEqualTo(new Vector3f(4, 2, 0));
    assertThat(state.entities()).hasSize(3);
  }
}

package dev.sceneflow.runtime.internal.places;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.PropertyMap;
import java.util.NoSuchElementException;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class PropertyMapTest {
  private final PropertyMap properties =
      TestPlaces.definition(
              """
              {properties: {
                max_health: 3.0, speed: 2, label: 'Été', locked: true, gone: null, route: [[0, 1], [2, 3, 4]],
                home: [5, 6], lines: ['Hi', 'Bye'], stock: [{price: 7}], loot: {gold: 8},
                weight: 1.5}}
              """)
          .properties();

  @Test
  void givesEachTypeWhateverTheKeysSpelling() {
    assertThat(properties.getInt("maxHealth")).isEqualTo(3);
    assertThat(properties.getFloat("speed")).isEqualTo(2f);
    assertThat(properties.getString("LABEL")).isEqualTo("Été");
    assertThat(properties.getBoolean("locked")).isTrue();
    assertThat(properties.getVector("home")).isEqualTo(new Vector3f(5, 6, 0));
    assertThat(properties.getVectors("route"))
        .containsExactly(new Vector3f(0, 1, 0), new Vector3f(2, 3, 4))
        .inOrder();
    assertThat(properties.getStrings("lines")).containsExactly("Hi", "Bye").inOrder();
    assertThat(properties.getStrings("label")).containsExactly("Été");
    assertThat(properties.getMaps("stock").get(0).getInt("price")).isEqualTo(7);
    assertThat(properties.getMap("loot").keys()).containsExactly("gold");
  }

  @Test
  void aFallbackStandsInForAMissingKeyButNotForAWrongType() {
    assertThat(properties.getInt("gone", 4)).isEqualTo(4);
    assertThat(properties.getString("title", "none")).isEqualTo("none");
    assertThat(assertThrows(IllegalArgumentException.class, () -> properties.getInt("weight", 4)))
        .hasMessageThat()
        .isEqualTo(
            "world/town.json:4:11: The property \"weight\" must be a whole number that an int can hold, but is the number 1.5.");
  }

  @Test
  void aMissingKeyGetsTheNearestOne() {
    assertThat(assertThrows(NoSuchElementException.class, () -> properties.getFloat("sped")))
        .hasMessageThat()
        .isEqualTo(
            "world/town.json:1:14: There is no property \"sped\" here. Did you mean \"speed\"?");
  }

  @ParameterizedTest
  @CsvSource({"cell_1_11, cell_11_1", "bonus+1, bonus-1", "cell_-1_2, cell_1_2", "hp, hp%"})
  void oneNameNeverOverwritesAnother(String first, String second) {
    Entity chest = TestPlaces.state("{}").spawn("chest", 0, 0).property(first, 1);
    assertThat(chest.properties().has(second)).isFalse();

    chest.property(second, 2);

    assertThat(chest.properties().getInt(first)).isEqualTo(1);
    assertThat(chest.properties().getInt(second)).isEqualTo(2);
  }
}

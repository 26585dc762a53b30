package dev.sceneflow.model.definition;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.value.PlaceName;
import dev.sceneflow.model.value.ValueShape;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TriggerLinkerTest {
  private static final List<ValueShape<String>> LOCATION =
      List.of(
          shape("place", "game.LocationDefinition")
              .asOneOf(ValueShape.Kind.PLACE, List.of("old town", "wilds"), name -> name),
          shape("facing", "game.Facing")
              .asOneOf(ValueShape.Kind.ENUM, List.of("NORTH_EAST", "SOUTH"), name -> name),
          shape("at", "game.Spot")
              .asRecord(List.of(shape("x", "int"), shape("y", "float")), List::of, null));

  private final Faults faults = new Faults();

  @Test
  void spellsEverythingAsTheSourceDoes() {
    Link link =
        link(
                "to_location",
                "{Place: 'OLD_TOWN', facing: 'northEast', at: {X: 3.0, y: 2}}",
                LOCATION)
            .orElseThrow();

    assertThat(faults.list()).isEmpty();
    assertThat(link.transition().name()).isEqualTo("toLocation");
    assertThat(link.arguments().values().get())
        .asList()
        .containsExactly("old town", "NORTH_EAST", List.of(3, 2f))
        .inOrder();
    assertThat(link.places()).containsExactly(new PlaceName("game.LocationDefinition", "old town"));
  }

  @Test
  void anUndeclaredTransitionGetsTheNearestName() {
    assertThat(link("toLocaton", "{}", LOCATION)).isEmpty();
    assertThat(Definitions.describe(faults.list()))
        .containsExactly(
            "2:1 trigger-transition Location declares no transition \"toLocaton\". Did you mean \"toLocation\"?");
  }

  @Test
  void anExitTakesNoArguments() {
    link("exit", "{code: 1}", LOCATION);

    assertThat(Definitions.describe(faults.list()))
        .containsExactly("3:2 trigger-argument exit takes no argument \"code\". Remove it.");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {place: 'wild', facing: 'south', at: {x: 1, y: 1}}   | 3:9 trigger-place     | Did you mean "wilds"?
          {place: 'moon base', facing: 'south', at: {x: 1, y: 1}} | 3:9 trigger-place  | Use one of "old town", "wilds".
          {place: 'wilds', facing: 'up', at: {x: 1, y: 1}}     | 3:26 trigger-argument | Facing has no constant "up"
          {plase: 'wilds', facing: 'south', at: {x: 1, y: 1}}  | 3:2 trigger-argument  | Did you mean "place"?
          {place: 'wilds', facing: 'south', at: {x: 1}}        | 3:39 trigger-argument | needs the argument "at.y" (float)
          {place: 'wilds', facing: 'south', at: [1, 1]}        | 3:39 trigger-argument | the components of Spot
          {place: 'wilds', facing: 'south', at: {x: 1.5, y: 1}} | 3:43 trigger-argument | must be a whole number
          {place: 'wilds', facing: 'south', at: {x: 1, X: 1, y: 1}} | 3:46 definition-key | "X" repeats "x"
          """)
  void aWrongArgumentGetsOneLocatedError(String arguments, String where, String cause) {
    link("toLocation", arguments, LOCATION);

    List<String> found = Definitions.describe(faults.list());
    assertThat(found).hasSize(1);
    assertThat(found.get(0)).startsWith(where);
    assertThat(found.get(0)).contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      quoteCharacter = '`',
      value = {
        "java.lang.String, 'a b', a b",
        "java.lang.String, 1,",
        "java.lang.String, null,",
        "char, 'a', a",
        "char, 'ab',",
        "char, ' a',",
        "boolean, true, true",
        "boolean, 'true',",
        "byte, 127, 127",
        "byte, 128,",
        "java.lang.Integer, 2e3, 2000",
        "long, 9007199254740993, 9007199254740993",
        "long, 1e999999999,",
        "long, 1e-999999999,",
        "float, 1e39,",
        "double, 1e39, 1.0E39",
        "java.util.List, [],"
      })
  void aValueMustFitItsType(String type, String given, String expected) {
    Link link =
        link("toLocation", "{value: " + given + "}", List.of(shape("value", type))).orElseThrow();

    assertThat(Stream.of(link.arguments().values().get()).map(Object::toString).findFirst())
        .isEqualTo(Optional.ofNullable(expected));
    assertThat(faults.list()).hasSize(expected == null ? 1 : 0);
  }

  private static ValueShape<String> shape(String name, String type) {
    return ValueShape.of(name, type, type);
  }

  /** Links a trigger whose transition starts line 2, and whose arguments start line 3. */
  private Optional<Link> link(
      String transition, String arguments, List<ValueShape<String>> shapes) {
    String scene = "game.Location";
    TransitionTable table =
        TransitionTable.of(
            List.of(SceneInfo.named(scene).build()),
            List.of(),
            List.of(
                TransitionInfo.replace(scene, "toLocation", scene).build(),
                TransitionInfo.exit(scene, "exit").build()));
    String json =
        "{triggers: [{center: [0, 0], size: [1, 1], transition:\n'"
            + transition
            + "', args:\n"
            + arguments
            + "}]}";
    DefinitionFile file = DefinitionReader.read(json.getBytes(UTF_8), faults);
    return new TriggerLinker(table, scene, target -> shapes).link(file.triggers().get(0), faults);
  }
}

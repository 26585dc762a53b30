package dev.sceneflow.model.tiled;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TiledMapsInfo;
import dev.sceneflow.model.TiledMapsInfo.Door;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.definition.TriggerLinker;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.tiled.map.MapFiles;
import dev.sceneflow.model.value.ValueShape;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TiledFormatTest {
  private static final String SCENE = "game.World";
  private static final ValueShape<String> PLACE =
      shape("place", "game.WorldDefinition")
          .asOneOf(ValueShape.Kind.PLACE, List.of("cave", "001-1"), name -> name);
  private static final ValueShape<String> SPOT =
      shape("at", "game.Spot")
          .asRecord(List.of(shape("x", "int"), shape("y", "float")), List::of, null);

  private final Faults faults = new Faults();

  @Test
  void aDoorsPropertiesFillTheArgumentsThatAskForThem() throws IOException {
    DefinitionFile place =
        read(
            MapFiles.objects(
                door("WARP", "dest_map=001-1", "dest_x= 7 ", "at.y=2", "Label=12", "sound=creak")
                    + door("other", "transition=travel")),
            new Door("warp", "travel", List.of("place = dest_map", "at.x=dest_x")));

    assertThat(arguments(place, PLACE, SPOT, shape("label", "java.lang.String")))
        .containsExactly(List.of("001-1", List.of(7, 2f), "12"));
    assertThat(faults.list()).isEmpty();
  }

  @Test
  void withNoDoorsDeclaredAnObjectThatNamesATransitionIsOne() throws IOException {
    DefinitionFile place =
        read(
            MapFiles.objects(
                door("", "transition=travel", "place=../maps/Cave.tmx")
                    + door("", "transition=", "place=cave")));

    assertThat(arguments(place, PLACE)).containsExactly(List.of("cave"));
  }

  @Test
  void aPropertyOfAClassFillsARecord() throws IOException {
    String door =
        """
        <object type="warp"><properties><property name="goal" type="class"><properties>
         <property name="x" value="1"/><property name="y" value="2.5"/>
        </properties></property></properties></object>""";

    assertThat(
            arguments(
                read(MapFiles.objects(door), new Door("warp", "travel", List.of("at=goal"))), SPOT))
        .containsExactly(List.of(List.of(1, 2.5f)));
  }

  @Test
  void aFaultNamesTheObjectAndItsLine() throws IOException {
    String door =
        """

        <object id="4" name="east" type="warp"><properties>
        <property name="place" value="cove"/>
        <property name="steps" value="many"/>
        <property name="at.x" value="1"/><property name="at.y" value=""/>
        </properties></object>""";
    DefinitionFile place = read(MapFiles.objects(door), new Door("warp", "travel", List.of()));

    linker(PLACE, shape("steps", "int"), SPOT).link(place.triggers().get(0), faults);

    assertThat(MapFiles.describe(faults))
        .containsExactly(
            "3:40 trigger-argument The door \"east\" (id 4): travel needs the argument \"at.y\" (float). Give this object a value for the property \"at.y\". It has \"at.x\".",
            "4:38 trigger-place The door \"east\" (id 4): WorldDefinition has no place \"cove\". A place is named by its file. Did you mean \"cave\"?",
            "5:38 trigger-argument The door \"east\" (id 4): The argument \"steps\" of travel must be a whole number that fits an int, but is the text \"many\".");
  }

  @Test
  void aNameIsAnIdUnlessItCouldMeanTwoObjects() throws IOException {
    DefinitionFile place =
        read(
            MapFiles.xml(
                """
                <objectgroup>
                 <object id="1"/><object id="2" name="guard"/><object id="3" name="guard"/>
                 <object id="4" name="north" type="warp"/><object id="5" name="north"/>
                 <object id="6" name="south" type="warp"/>
                </objectgroup>
                <objectgroup name="walls"><object id="7"/><object id="8" name="gate"/></objectgroup>"""),
            new Door("warp", "", List.of()));

    assertThat(place.objectIds())
        .containsExactly(
            "north", "south", "gate", "#1", "guard#2", "guard#3", "north#4", "1", "2", "3", "4",
            "5", "6", "8")
        .inOrder();
    assertThat(place.staticGeometry().stream().map(box -> box.labels().id()).toList())
        .containsExactly("#7", "gate");
  }

  @Test
  void solidCellsAreJoinedIntoRectangles() throws IOException {
    String layer =
        """
        <group name="Walls" offsetx="100"><layer width="3" height="3"><data encoding="csv">
        1,1,0,
        1,1,2,
        0,1,1</data></layer></group>""";

    assertThat(
            read(MapFiles.xml(MapFiles.SHEET + layer)).staticGeometry().stream()
                .map(
                    box ->
                        List.of(box.center().x(), box.center().y(), box.size().x(), box.size().y()))
                .toList())
        .containsExactly(
            List.of(116f, 16f, 32f, 32f),
            List.of(140f, 32f, 16f, 32f),
            List.of(124f, 40f, 16f, 16f));
  }

  @Test
  void anotherOrientationIsReadButCannotBlock() throws IOException {
    String map =
        "<map orientation='isometric' tilewidth='64' tileheight='32'>\n<layer name='%s'/></map>";

    assertThat(read(MapFiles.whole(map.formatted("Ground"))).tiles()).isNotNull();
    assertThat(faults.list()).isEmpty();
    read(MapFiles.whole(map.formatted("Walls")));
    assertThat(MapFiles.describe(faults).get(0)).containsMatch("^2:22 .*not supported.*isometric");
  }

  @Test
  void aSurveyReadsWhatMapsShareOnceAndKeepsNoTiles() throws IOException {
    MapFiles files =
        MapFiles.xml("<tileset firstgid='1' source='s.tsx'/>").with("maps/s.tsx", "<tileset/>");
    PlaceFormat survey = new TiledSurvey(rules());

    survey.read(MapFiles.MAP, files::open, faults);
    assertThat(survey.read(MapFiles.MAP, files::open, faults).tiles()).isNull();
    assertThat(files.opened).containsExactly(MapFiles.MAP, "maps/s.tsx", MapFiles.MAP);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {layers: [], tilewidth: 16}           | MAP
          {layers: [{type: "tilelayer", data: [ | MAP
          {}                                    | DEFINITION
          {name: "Town", trigers: [], objects: []} | DEFINITION
          {objects: [                           | DEFINITION
          {name: "grass", tilewidth: 16}        | OTHER
          {type: "template", object: {}}        | OTHER
          {type: "world", maps: []}             | OTHER
          [{name: "door"}]                      | OTHER
          """)
  void aJsonFileIsToldByItsKeys(String json, FileKind kind) throws IOException {
    assertThat(FileKind.of("a.json", new MapFiles().with("a.json", json)::open)).isEqualTo(kind);
  }

  private static ValueShape<String> shape(String name, String type) {
    return ValueShape.of(name, type, type);
  }

  private static String door(String type, String... properties) {
    return Stream.of(properties)
        .map(property -> "<property name='" + property.replace("=", "' value='") + "'/>")
        .collect(joining("", "<object type='" + type + "'><properties>", "</properties></object>"));
  }

  private static TiledMapsInfo rules(Door... doors) {
    return new TiledMapsInfo(List.of("Walls"), List.of(doors), "");
  }

  private DefinitionFile read(MapFiles files, Door... doors) throws IOException {
    return new TiledFormat(rules(doors)).read(MapFiles.MAP, files::open, faults);
  }

  private static TriggerLinker linker(ValueShape<?>... shapes) {
    TransitionTable table =
        TransitionTable.of(
            List.of(SceneInfo.named(SCENE).build()),
            List.of(),
            List.of(TransitionInfo.replace(SCENE, "travel", SCENE).build()));
    return new TriggerLinker(table, SCENE, target -> List.of(shapes));
  }

  /** What each door passes. */
  private List<List<Object>> arguments(DefinitionFile place, ValueShape<?>... shapes) {
    return place.triggers().stream()
        .map(trigger -> linker(shapes).link(trigger, faults).orElseThrow())
        .map(link -> List.of(link.arguments().values().get()))
        .toList();
  }
}

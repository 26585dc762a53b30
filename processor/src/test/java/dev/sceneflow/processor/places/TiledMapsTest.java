package dev.sceneflow.processor.places;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.processor.support.Project;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.testing.HeadlessGame;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class TiledMapsTest {
  private static final String RULES =
      """
      @TiledMaps(solid = "Walls",
          doors = @TiledMaps.Door(type = "portal", transition = "travel", args = {"place=map", "at=target"}))
      """;
  private static final String TILESET =
      "<tileset tilewidth='16' tileheight='16'><image source='tiles.png'/></tileset>";

  @TempDir Path folder;

  /** A corridor of four cells with a wall at its right end, and a door in its first cell. */
  private static String map(String door, String to, String target) {
    return """
        <map width="4" height="1" tilewidth="16" tileheight="16">
         <tileset firstgid="1" source="../art/tiles.tsx"/>
         <layer name="Walls" width="4" height="1"><data encoding="csv">0,0,0,1</data></layer>
         <objectgroup>
          <object id="1" name="start" x="24" y="8"><point/></object>
          <object id="2" name="%s" class="Portal" width="16" height="16"><properties>
           <property name="map" value="%s"/>
           <property name="target" value="%s"/>
          </properties></object>
         </objectgroup>
        </map>"""
        .formatted(door, to, target);
  }

  private Project world(String rules) {
    return new Project(folder)
        .options("-Asceneflow.check.cycle=off", "-Asceneflow.diagrams=none")
        .resource("art/tiles.tsx", TILESET)
        .resource("maps/town.tmx", map("gate", "cave", "mouth"))
        .resource("maps/cave.tmx", map("mouth", "town", "start"))
        .source(
            "game.Title",
            """
            @Scene(initial = true) @Transition(to = World.class)
            final class Title { Title(TitleNavigator n) { n.toWorld(WorldDefinition.TOWN, "start"); } }
            """)
        .source(
            "game.World",
            """
            import dev.sceneflow.runtime.world.*;
            @Scene(definitions = "maps") @Transition(to = World.class, name = "travel")
            %s final class World {
              private final SceneState state;
              private final Entity hero;
              World(@Arg WorldDefinition place, @Arg(entrance = true) String at, SceneState state) {
                this.state = state;
                hero = state.spawn("hero", state.entity(at).x(), state.entity(at).y()).role(Role.PLAYER).radius(2);
              }
              @OnUpdate void update(Input input) {
                hero.walk(input.pressed(Key.RIGHT) ? 99 : input.pressed(Key.LEFT) ? -36 : 0, 0);
              }
              @OnRender void render(Canvas canvas) {
                canvas.text(state.definition().name() + " " + Math.round(hero.x()), 0, 0);
              }
            }
            """
                .formatted(rules));
  }

  @Test
  void aPlayerWalksFromMapToMap() throws Exception {
    // The cave's door has its target from its class, and the rest of the folder is no place.
    Project project =
        world(RULES)
            .pedantic()
            .resource("maps/cave.tmx", map("mouth", "town", "").replaceAll(".*\"target\".*", ""))
            .resource(
                "game.tiled-project",
                "{propertyTypes: [{name: 'Portal', members: [{name: 'target', value: 'start'}]}]}")
            .resource("maps/grass.json", "{type: 'tileset', tilewidth: 16}")
            .resource("maps/all.world", "{type: 'world', maps: []}");
    project.compile().assertSilent();

    List<String> seen = new ArrayList<>();
    try (URLClassLoader loader = Village.loader(project.classes());
        HeadlessGame game = HeadlessGame.start(Village.registry(loader))) {
      game.settle();
      for (Key key : List.of(Key.RIGHT, Key.LEFT, Key.ENTER, Key.RIGHT, Key.LEFT)) {
        game.press(key);
        game.settle();
        seen.addAll(game.texts());
      }
    }

    assertThat(seen).containsExactly("town 46", "cave 8", "cave 8", "cave 46", "town 24").inOrder();
  }

  @Test
  void eachWrongDoorIsFoundInItsMap() {
    Project project =
        world(RULES)
            .resource("maps/cave.tmx", map("mouth", "twon", "start"))
            .resource("maps/mine.tmx", map("shaft", "cave", "month"))
            .resource("maps/well.tmx", map("rope", "cave", "").replace("tiles.tsx", "gone.tsx"));

    assertThat(messages(project))
        .containsExactly(
            "trigger-place cave.tmx:7:39: The door \"mouth\" (id 2): WorldDefinition has no place \"twon\". A place is named by its file. Did you mean \"town\"?",
            "trigger-entrance mine.tmx:8:43: The door \"shaft\" (id 2): The place \"cave\" has no object with the id \"month\" to enter at. Did you mean \"mouth\"?",
            "definition-value well.tmx:2:50: The tileset \"../art/gone.tsx\" is missing: the resources have no art/gone.tsx. Add it, or correct the path.",
            "trigger-argument well.tmx:6:68: The door \"rope\" (id 2): travel needs the argument \"at\" (String). Give this object a value for the property \"target\".");
  }

  @Test
  void aFileIsAPlaceOnlyInTheScenesFolder() {
    world(RULES)
        .resource("maps/cave.tmx", map("mouth", "../maps/town.tmx", "start"))
        .compile()
        .assertSilent();

    assertThat(
            messages(
                    world(RULES)
                        .resource("maps/cave.tmx", map("mouth", "../old/town.tmx", "start")))
                .toString())
        .contains("has no place \"../old/town.tmx\"");
  }

  @Test
  void anEntranceMayBeAnIdOfTileds() throws Exception {
    Project project = world(RULES).resource("maps/town.tmx", map("gate", "cave", "1"));
    project.compile().assertSilent();

    try (URLClassLoader loader = Village.loader(project.classes());
        HeadlessGame game = HeadlessGame.start(Village.registry(loader))) {
      for (Key key : List.of(Key.ENTER, Key.RIGHT, Key.LEFT, Key.ENTER)) {
        game.press(key);
        game.settle();
      }
      assertThat(game.texts()).containsExactly("cave 24");
    }
  }

  @Test
  void anEntranceThatTwoObjectsShareSaysSo() {
    String twice =
        map("mouth", "town", "start")
            .replace("<objectgroup>", "<objectgroup><object id='7' name='start'/>");

    assertThat(messages(world(RULES).resource("maps/town.tmx", twice)).toString())
        .contains("several objects named \"start\" (ids 7, 1)");
  }

  @Test
  void aSlipInOneMapIsAWarningThere() {
    String cave =
        map("mouth", "town", "start")
            .replace("Walls", "Wall")
            .replace(
                "<objectgroup>",
                "<objectgroup><object id='7' class='portl'><properties><property name='map' value='town'/><property name='target' value='start'/></properties></object>");

    assertThat(
            messages(world(RULES).resource("maps/cave.tmx", cave)).stream()
                .map(text -> text.replaceFirst(":\\d+: ", " "))
                .toList())
        .containsExactly(
            "tiled-maps cave.tmx:4 The object with the id 7 is no door. Did you mean its class to be \"portal\"?",
            "tiled-maps cave.tmx:3 The layer \"Wall\" does not block. Did you mean \"Walls\", which this map lacks?");
  }

  @Test
  void aMisspeltJsonPlaceIsNotPassedOver() {
    assertThat(
            messages(world(RULES).resource("maps/hut.json", "{name: 'x', objcts: []}")).toString())
        .contains("Did you mean \"objects\"");
  }

  @Test
  void aMapWithNoWayInOrNoWayOutIsFound() {
    Project project =
        world(RULES)
            .resource("maps/cave.tmx", map("mouth", "town", "start").replace("Portal", "sign"))
            .resource("maps/mine.tmx", map("shaft", "town", "start"));

    assertThat(messages(project).stream().map(message -> message.split(":", -1)[0]).toList())
        .containsExactly("dead-end cave.tmx", "unreachable-place mine.tmx");
  }

  @Test
  void aTilesetsFaultIsToldOnce() {
    assertThat(messages(world(RULES).resource("art/tiles.tsx", "<tileset>\n<image")))
        .containsExactly(
            "definition-syntax cave.tmx:2:51: This tileset has a fault. art/tiles.tsx:2:7: The file ends too early. It is cut off. Restore it, or save it again.");
    assertThat(
            messages(
                world(RULES)
                    .resource("maps/town.tmx", map("a", "cave", "start").replace("tiles.", "x."))
                    .resource("maps/cave.tmx", map("a", "town", "start").replace("tiles.", "x."))))
        .hasSize(1);
  }

  @Test
  void aMistakeInTheAnnotationIsToldOnce() {
    assertThat(messages(world(RULES.replace("\"travel\"", "\"travle\""))))
        .containsExactly(
            "tiled-maps The doors of the class \"portal\" fire \"travle\", which the scene does not declare. Did you mean \"travel\"?");
    assertThat(messages(world(RULES.replace("place=map", "plaec=map")))).hasSize(1);
    assertThat(messages(world(RULES.replace("place=map", "place=mapp")))).hasSize(1);
    assertThat(messages(world(RULES.replace("solid =", "project = \"gone\", solid ="))))
        .containsExactly(
            "definition-value cave.tmx:1:1: The project \"gone\" is missing: the resources have no gone. Add it, or correct the path.");
    assertThat(messages(world(RULES.replace("Walls", "Wals"))))
        .containsExactly(
            "tiled-maps No map of World has a layer named \"Wals\", so nothing blocks by it. Did you mean \"Walls\"?");
  }

  @Test
  void withoutTheAnnotationOneMessageSaysToAddIt() {
    Project project =
        world("")
            .resource("maps/mine.json", "{type: 'map', tilewidth: 8, tileheight: 8, layers: []}");

    assertThat(messages(project))
        .containsExactly(
            "tiled-maps cave.tmx:1:1: This is a Tiled map. Add @TiledMaps to World, to make a place of each in this folder.");
    assertThat(messages(world("").resource("maps/mine.json", "{type: 'tileset', tilewidth: 8}")))
        .hasSize(1);
  }

  @Test
  void aGameThatKeepsMapsBesideItsJsonStillBuilds() {
    Project project =
        world("")
            .resource(
                "maps/town.json",
                """
                {objects: [{id: 'start', position: [0, 0]}],
                 triggers: [{center: [9, 0], size: [1, 1], transition: 'travel', args: {place: 'town', at: 'start'}}]}""");

    assertThat(project.compile().headlines()).containsExactly("note World.java:2 tiled-maps");
    assertThat(project.generated("game.WorldDefinition")).doesNotContain("CAVE");
  }

  @Test
  void namesThatDifferOnlyInTheirNumbersAreDistinctPlaces() {
    Project project =
        world(RULES)
            .resource("maps/town.tmx", map("a", "001-1", "start"))
            .resource("maps/001-1.tmx", map("a", "1-11", "start"))
            .resource("maps/1-11.tmx", map("a", "11-1", "start"))
            .resource("maps/11-1.tmx", map("a", "11_-1", "start"))
            .resource("maps/11_-1.tmx", map("a", "cave", "start"));

    project.compile().assertSilent();
    assertThat(project.generated("game.WorldDefinition"))
        .containsMatch("(?s)_001_1.*_1_11.*_11_1.*_11_MINUS_1");
  }

  /** Each as its code, and its text from the file's own name on. */
  private static List<String> messages(Project project) {
    return project.compile().messages().stream()
        .map(
            message ->
                message.replaceFirst(".*\\[sceneflow:(.*?)] (.*?[/\\\\]maps[/\\\\])?", "$1 "))
        .toList();
  }
}

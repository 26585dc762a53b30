package dev.sceneflow.model.tiled.map;

import static com.google.common.truth.Truth.assertThat;
import static dev.sceneflow.model.tiled.map.MapFiles.shown;

import dev.sceneflow.model.tiled.map.Geometry.Shape;
import java.util.List;
import org.junit.jupiter.api.Test;

final class ObjectsTest {
  private static final String CHESTS =
      """
      <tileset tilewidth="16" tileheight="24"><image source="chests.png"/>
       <tile id="2" type="chest"><properties>
        <property name="b" value="tile"/><property name="c" value="tile"/>
       </properties></tile>
      </tileset>""";

  @Test
  void everyShapeReadsAlikeFromXmlAndJson() {
    List<MapObject> xml =
        MapFiles.objects(
                """
                <object id="1" x="1" y="2" width="4" height="6" rotation="30"/>
                <object id="2" width="4" height="6"><ellipse/></object>
                <object id="3" width="4" height="6"><capsule/></object>
                <object id="4" x="5"><point/></object>
                <object id="5"><polygon points="0,0 4,-1.5 2,3"/></object>
                <object id="6"><polyline points="0,0 1e+02,0"/></object>
                <object id="7" width="9" height="9"><text>Salt &amp; sand</text></object>""")
            .allObjects();
    List<MapObject> json =
        MapFiles.json(
                """
                "layers": [{"type": "objectgroup", "objects": [
                  {"id": 1, "x": 1, "y": 2, "width": 4, "height": 6, "rotation": 30, "ellipse": false},
                  {"id": 2, "width": 4, "height": 6, "ellipse": true},
                  {"id": 3, "width": 4, "height": 6, "capsule": true},
                  {"id": 4, "x": 5, "point": true},
                  {"id": 5, "polygon": [{"x": 0, "y": 0}, {"x": 4, "y": -1.5}, {"x": 2, "y": 3}]},
                  {"id": 6, "polyline": [{"x": 0, "y": 0}, {"x": 100, "y": 0}]},
                  {"id": 7, "width": 9, "height": 9, "text": {"text": "Salt & sand"}}]}]""")
            .allObjects();

    assertThat(xml.stream().map(object -> object.geometry().shape()).distinct().toList())
        .containsExactlyElementsIn(Shape.values());
    assertThat(xml.get(4).geometry().points()).contains(new Point(4, -1.5));
    assertThat(json.stream().map(MapObject::geometry).toList())
        .isEqualTo(xml.stream().map(MapObject::geometry).toList());
    assertThat(List.of(xml.get(6).text(), json.get(6).text()))
        .containsExactly("Salt & sand", "Salt & sand");
  }

  @Test
  void aTileObjectTurnsAboutItsBottomLeftUnlessItsTilesetSays() {
    List<MapObject> objects =
        MapFiles.xml(
                MapFiles.SHEET
                    + MapFiles.SHEET.replace("\"1\"", "\"9\" objectalignment=\"top\"")
                    + """
                    <group offsetx="100"><objectgroup offsety="200">
                     <object x="10" y="10" width="40" height="20" rotation="90"/>
                     <object x="10" y="10" width="40" height="20" rotation="90" gid="1"/>
                     <object x="10" y="10" gid="2147483657"/>
                    </objectgroup></group>""")
            .allObjects();

    assertThat(
            objects.stream()
                .map(object -> object.geometry().center())
                .map(center -> Math.round(center.x()) + "," + Math.round(center.y()))
                .toList())
        .containsExactly("100,230", "120,230", "110,218")
        .inOrder();
  }

  @Test
  void propertiesComeFromTheObjectItsTemplateItsTileAndItsClassInThatOrder() {
    MapObject chest =
        MapFiles.objects(
                """

                <object id="4" template="../parts/chest.tj" x="8" y="40">
                 <properties><property name="a" value="object"/></properties>
                </object>""")
            .with(
                "parts/chest.tj",
                """
                {"type": "template", "tileset": {"firstgid": 11, "source": "../art/chests.tsx"},
                 "object": {"gid": 13, "name": "gold", "properties": [
                   {"name": "a", "value": "template"}, {"name": "b", "value": "template"},
                   {"name": "sound", "type": "file", "value": "creak.ogg"}]}}""")
            .with("art/chests.tsx", CHESTS)
            .withProject(
                "game.tiled-project",
                """
                {"propertyTypes": [{"name": "chest", "type": "class", "members": [
                  {"name": "c", "value": "class"}, {"name": "d", "value": "class"}]}]}""")
            .allObjects()
            .get(0);

    assertThat(shown(chest.properties()))
        .isEqualTo("{a='object', b='template', c='tile', d='class', sound='parts/creak.ogg'}");
    assertThat(chest.type() + " " + chest.describe()).isEqualTo("chest \"gold\" (id 4)");
    assertThat(chest.geometry().center()).isEqualTo(new Point(16, 28));
    assertThat(chest.properties().members().stream().map(m -> m.value().position().line()).toList())
        .containsExactly(4, 3, 3, 3, 3);
  }

  @Test
  void everyKindOfPropertyReadsAlikeFromXmlAndJson() {
    String expected = "{hp=3, lines='a\nb', loot=[1, ['x']], on=true, speed=1.5, stats={luck=7}}";
    String xml =
        """
        <properties>
         <property name="hp" value="3"/><property name="speed" type="float" value="1.5"/>
         <property name="on" type="bool" value="true"/><property name="lines">a
        b</property>
         <property name="stats" type="class"><properties><property name="luck" type="int" value="7"/></properties></property>
         <property name="loot" type="list"><item type="int" value="1"/><item type="list"><item value="x"/></item></property>
        </properties>""";
    String json =
        """
        "properties": [{"name": "hp", "value": "3"}, {"name": "speed", "type": "float", "value": 1.5},
          {"name": "on", "type": "bool", "value": true}, {"name": "lines", "value": "a\\nb"},
          {"name": "stats", "type": "class", "value": {"luck": 7}},
          {"name": "loot", "type": "list", "value": [{"type": "int", "value": 1}, {"type": "list", "value": [{"value": "x"}]}]}]""";

    assertThat(shown(MapFiles.xml(xml).read().properties())).isEqualTo(expected);
    assertThat(shown(MapFiles.json(json).read().properties())).isEqualTo(expected);
  }

  @Test
  void jsonOfTiled10KeepsPropertiesAndTilesInObjects() {
    MapObject object =
        MapFiles.json(
                """
                "tilesets": [{"firstgid": 1, "image": "a.png", "tilewidth": 8, "tileheight": 8,
                  "tiles": {"2": {"type": "key"}}, "tileproperties": {"2": {"opens": "gate"}}}],
                "layers": [{"type": "objectgroup", "objects": [{"gid": 3, "type": "",
                  "properties": {"hp": 3, "say": "hi.txt"}, "propertytypes": {"hp": "int", "say": "file"}}]}]""")
            .allObjects()
            .get(0);

    assertThat(object.type() + shown(object.properties()))
        .isEqualTo("key{hp=3, opens='gate', say='maps/hi.txt'}");
  }

  @Test
  void objectTypesOfOldVersionsGiveDefaults() {
    MapFiles files =
        MapFiles.objects("<object class='door'/>")
            .with(
                "types.json",
                "[{'name': 'door', 'properties': [{'name': 'open', 'value': true}]}]");
    String xml =
        "<objecttypes><objecttype name='door'><property name='open' default='true'/></objecttype></objecttypes>";

    for (String project : List.of(xml, "{'objectTypesFile': 'types.json'}")) {
      assertThat(shown(files.withProject("project", project).allObjects().get(0).properties()))
          .isEqualTo("{open=true}");
    }
  }

  @Test
  void aPropertyOfAClassHasThatClassesDefaults() {
    MapFiles files =
        MapFiles.objects(
            """
            <object><properties><property name="at" type="class" propertytype="Spot">
             <properties><property name="y" value="2"/></properties>
            </property></properties></object>""");
    String spot = "{'propertyTypes': [{'name': 'Spot', 'members': [%s]}]}";

    files.withProject("p", spot.formatted("{'name': 'x', 'value': 0}, {'name': 'y', 'value': 0}"));
    assertThat(shown(files.allObjects().get(0).properties())).isEqualTo("{at={x=0, y=2}}");

    files.withProject("p", spot.formatted("{'name': 'x', 'propertyType': 'Spot', 'value': {}}"));
    assertThat(files.fault()).containsMatch("^2:.*class that holds itself");
  }

  @Test
  void anIdThatIsMissingOrTakenIsReplaced() {
    assertThat(
            MapFiles.objects("<object/><object id='1'/><object id='1'/><object id='5'/>")
                .allObjects()
                .stream()
                .map(MapObject::number)
                .toList())
        .containsExactly(6, 1, 7, 5)
        .inOrder();
  }
}

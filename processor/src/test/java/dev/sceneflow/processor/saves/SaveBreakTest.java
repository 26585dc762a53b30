package dev.sceneflow.processor.saves;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.sceneflow.processor.support.Compiled;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The build refuses a change exactly if the running game would refuse an earlier save. */
final class SaveBreakTest {
  private static final String SHOP = "@Saved @Scene @Back class Shop {}";
  private static final String PUSH =
      "@Transition(to = Shop.class, kind = TransitionKind.PUSH, afterMillis = 0) ";

  @TempDir Path folder;

  /** The release, a change whose fix is «in guillemets», the message, and what the save becomes. */
  static Stream<Arguments> changes() {
    return Stream.of(
        arguments(
            level("@Saved int hp = 7;"),
            level("@Saved«(was = \"hp\")» int health;"),
            "the field \"hp\" of Level",
            "health:7"),
        arguments(
            level("@Saved int hp = 7;"),
            "@Saved«(dropped = \"hp\")» @Scene(initial = true) class Level {}",
            "@Saved(dropped = \"hp\")",
            "fields:{}"),
        arguments(
            level("@Saved long hp = 1L << 40;"),
            level(
                "@Saved«(id = \"bits\")» int hp; «@Saved.Migration(to = \"bits\", from = \"hp\") static int bits(long hp) { return Long.numberOfTrailingZeros(hp); }»"),
            "as long, which cannot be read as int",
            "bits:40"),
        arguments(
            level("@Saved Integer hp;"),
            level("@Saved «Integer /*»int«*/» hp;"),
            "as Integer, which cannot be read as int",
            "hp:null"),
        arguments(
            level(""),
            "@Saved«(was = \"Level\")» @Scene(initial = true) class Stage {}",
            "the scene \"Level\"",
            "scene:Stage"),
        arguments(
            level("") + "@Saved @SceneLayer class Music { @Saved int volume = 3; }",
            level("") + "@Saved«(was = \"Music\")» @SceneLayer class Audio { @Saved int volume; }",
            "the group or layer \"Music\"",
            "Audio:{volume:3}"),
        arguments(
            level("") + "@Saved @SceneLayer class Music {}",
            "«@Restore(dropped = \"Music\")» " + level(""),
            "@Restore(dropped = \"Music\")",
            "layers:{}"),
        arguments(
            level("record P(int x) {} @Saved P at = new P(4);"),
            level("record P(«@Saved(was = \"x\")» int left) {} @Saved P at;"),
            "the component \"x\" of P",
            "at:{left:4}"),
        arguments(
            level("record P(int x) {} @Saved P at = new P(4);"),
            level(
                "record P(int x, int y) { «@Saved.Migration(to = \"y\") static int ground() { return 9; }» } @Saved P at;"),
            "no value for the component \"y\"",
            "at:{x:4,y:9}"),
        arguments(
            level("enum E { AXE, BOW } @Saved E held = E.BOW;"),
            level("enum E { AXE, «@Saved(was = \"BOW\")» SLING } @Saved E held;"),
            "the constant \"BOW\"",
            "held:SLING"),
        arguments(
            level("enum E { AXE, BOW } @Saved List<E> bag = List.of(E.BOW, E.AXE);"),
            level("«@Saved(dropped = \"BOW\")» enum E { AXE } @Saved List<E> bag;"),
            "@Saved(dropped = \"BOW\")",
            "bag:[AXE]"),
        arguments(
            level("enum E { AXE, BOW } record H(E held) {} @Saved H hero = new H(E.BOW);"),
            level(
                "@Saved(dropped = \"BOW\") enum E { AXE } record H(E held) { «@Saved.Migration(to = \"held\") static E first() { return E.AXE; }» } @Saved H hero;"),
            "that is dropped",
            "hero:{held:AXE}"),
        arguments(
            level(
                "sealed interface S {} record Key(int n) implements S {} @Saved S item = new Key(2);"),
            level(
                "sealed interface S {} «@Saved(was = \"Key\")» record Pass(int n) implements S {} @Saved S item;"),
            "the subtype \"Key\"",
            "item:{Pass:{n:2}}"),
        arguments(
            entered("@Arg int n", "3", ""),
            entered("«@Saved(was = \"n\")» @Arg int floor", "0", ""),
            "the argument \"n\"",
            "args:{floor:3}"),
        arguments(
            entered("@Arg int n", "3", ""),
            entered(
                "@Arg int n, @Arg boolean hard",
                "0, false",
                "«@Saved.Migration(to = \"hard\") static boolean hard() { return true; }»"),
            "no value for the argument \"hard\"",
            "args:{n:3,hard:true}"),
        arguments(
            PUSH + level("") + SHOP,
            "«@Restore(dropped = \"Shop\")» " + level("") + SHOP,
            "Shop above Level by the push toShop",
            "stack:[{scene:Level,args:{},fields:{}}]"),
        arguments(
            level(""),
            "@Scene(initial = true) class Title {} @Saved @Scene«(entry = true)» class Level {}",
            "at the bottom of the stack",
            "scene:Level"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("changes")
  void breakIsRefusedUntilDeclared(String before, String change, String message, String restored)
      throws Exception {
    String save = release("1.0", before).play();
    Edition broken = new Edition(folder, "broken", change.replaceAll("«[^»]*»", ""));
    Edition mended = new Edition(folder, "mended", change.replaceAll("[«»]", ""));

    broken.project.compile().assertSilent();
    assertThat(broken.resume(save)).startsWith("refused: snapshot:");
    Compiled checked = broken.checked().compile();
    assertThat(checked.headlines()).containsExactly("error Game.java:1 save-break");
    assertThat(checked.messages().get(0)).contains("the saves of release 1.0.");
    assertThat(checked.messages().get(0)).contains(message);

    mended.checked().compile().assertSilent();
    assertThat(mended.resume(save)).contains(restored);
  }

  @Test
  void harmlessChangesNeedNoWord() throws Exception {
    String save =
        release(
                "1.0",
                level(
                    "enum E { A, B } record P(int x, int y) {} @Saved int n = 5; @Saved E e = E.B; @Saved P p = new P(1, 2); @Saved Set<Byte> s = Set.of((byte) 1); @Saved char c = 'c';"))
            .play();
    Edition next =
        new Edition(
            folder,
            "next",
            level(
                "enum F { C, B, A } record Q(long y, double x) {} @Saved long n; @Saved F e; @Saved Q p; @Saved Integer[] s; @Saved String c; @Saved int fresh = 8;"));

    next.checked().compile().assertSilent();

    assertThat(next.resume(save)).contains("{n:5,e:B,p:{y:2,x:1.0},s:[1],c:c,fresh:8}");
  }

  @Test
  void codecThatGivesNullIsRefused() throws Exception {
    Edition game =
        new Edition(
            folder,
            "1.0",
            level("@Saved(codec = C.class) Optional<String> name = Optional.empty();")
                + "class C implements Saved.Codec<Optional<String>, String> { public String encode(Optional<String> o) { return o.orElse(null); } public Optional<String> decode(String s) { return Optional.of(s); } }");
    game.project.compile().assertSilent();

    assertThat(game.play()).contains("Level.name was encoded as null");
  }

  @Test
  void oneGameGoesThroughThreeReleases() throws Exception {
    String first = release("1.9", level("@Saved int hp = 7; @Saved String at = \"3,4\";")).play();
    String stage =
        "@Saved(was = \"Level\") @Scene(initial = true) class Stage { @Saved(was = \"hp\") int health = 20; @Saved int gold = 5; %s }";
    Edition second = release("1.10", stage.formatted("@Saved String at = \"8,9\";"));
    String point = "record Point(int x, int y) {} @Saved Point spot;";
    Edition hasty = new Edition(folder, "hasty", stage.formatted(point));
    Edition third =
        release(
            "2.0",
            stage.formatted(
                point
                    + """
            @Saved.Migration(to = "spot", from = "at")
            static Point parse(String at) { return new Point(at.charAt(0) - '0', at.charAt(2) - '0'); }
            """));

    assertThat(hasty.checked().compile().messages().toString()).contains("of releases 1.9, 1.10.");
    assertThat(third.resume(first))
        .contains("{scene:Stage,args:{},fields:{health:7,gold:5,spot:{x:3,y:4}}}");
    assertThat(third.resume(second.play())).contains("{health:20,gold:5,spot:{x:8,y:9}}");
    assertThat(second.resume(third.play())).contains("from a newer version of the game");
    assertThat(third.project.report("flow.md")).contains("Changes of shape since release 1.10\n");
    assertThat(third.project.report("flow.md"))
        .contains("\n- Stage.at: String\n+ Stage.spot: Stage.Point\n");
  }

  @Test
  void sceneThatLeavesItsGroupWouldLoseItsFields() throws Exception {
    String run =
        "@Saved @SceneGroup class Run { @Saved int lives; } @Saved @Scene(initial = true%s) class Level {} @Saved @Scene(group = Run.class, entry = true) class Other {}";
    release("1.0", run.formatted(", group = Run.class"));

    List<String> messages =
        new Edition(folder, "next", run.formatted("")).checked().compile().messages();

    assertThat(messages).hasSize(1);
    assertThat(messages.get(0)).contains("They hold Run for Level, which no longer runs with it");
  }

  @Test
  void layerThatIsNoLongerGameWideWouldLoseItsOwnSlot() throws Exception {
    String game =
        "@Saved @SceneGroup class Run {} @Saved @Scene(initial = true, group = Run.class) class Level {} @Saved @SceneLayer%s class Scores {}";
    release("1.0", game.formatted(""));

    assertThat(
            new Edition(folder, "next", game.formatted("(group = Run.class)"))
                .checked()
                .compile()
                .messages()
                .toString())
        .contains("They hold Scores as a game-wide layer");
  }

  @Test
  void placeThatIsGoneNeedsAnHeir() throws Exception {
    Edition first = world("1.0", "", "old-mine", "gate");
    first.project.compile().assertSilent();
    first.release();
    String save = first.play();
    Edition mended =
        world("mended", "@Saved.Place(was = \"old-mine\", now = \"pit\")", "pit", "gate");

    assertThat(world("renamed", "", "pit", "gate").checked().compile().messages().toString())
        .contains("@Saved.Place(was = \"old-mine\"");
    assertThat(world("moved", "", "old-mine", "shaft").checked().compile().messages().toString())
        .contains("the place \"old-mine\" at \"gate\"");
    mended.checked().compile().assertSilent();
    assertThat(mended.resume(save)).contains("args:{place:pit,at:gate}");
    assertThat(mended.resume(save.replace("gate", "attic")))
        .containsMatch("refused: snapshot:\\d+:\\d+: .*attic");
  }

  @Test
  void releaseThatCannotBeReadFailsTheBuild() throws Exception {
    Edition next = new Edition(folder, "next", level(""));
    assertThat(next.checked().compile().messages().toString()).contains("which is no folder");

    Files.writeString(
        Files.createDirectory(folder.resolve("releases")).resolve("1.0.json"), "{\"version\": 2}");

    assertThat(next.project.compile().messages().toString())
        .contains("1.0.json:1:13: It has version 2");
  }

  private Edition release(String name, String source) throws Exception {
    Edition edition = new Edition(folder, name, source);
    (Files.exists(folder.resolve("releases")) ? edition.checked() : edition.project)
        .compile()
        .assertSilent();
    edition.release();
    return edition;
  }

  private Edition world(String name, String annotation, String place, String entrance) {
    Edition edition =
        new Edition(
            folder,
            name,
            annotation
                + """
        @Saved @Scene(definitions = "world") @Transition(to = World.class, name = "travel")
        class World { World(@Arg WorldDefinition place, @Arg(entrance = true) String at) {} }
        @Scene(initial = true) @Transition(to = World.class)
        class Title { Title(TitleNavigator n) { this.n = n; } TitleNavigator n;
          @OnShow void show() { n.toWorld(WorldDefinition.values()[0], "%s"); } }
        """
                    .formatted(entrance));
    edition.project.resource(
        "world/" + place + ".json",
        """
        {"objects": [{"id": "%2$s", "position": [0, 0]}],
         "triggers": [{"center": [90, 90], "size": [1, 1], "transition": "travel", "args": {"place": "%1$s", "at": "%2$s"}}]}
        """
            .formatted(place, entrance));
    return edition;
  }

  private static String level(String body) {
    return "@Saved @Scene(initial = true) class Level { " + body + " }";
  }

  private static String entered(String parameters, String values, String body) {
    return "@Scene(initial = true) @Transition(to = Level.class) record Title(TitleNavigator n) { @OnShow void show() { n.toLevel(%s); } } @Saved @Scene class Level { Level(%s) {} %s }"
        .formatted(values, parameters, body);
  }
}

package dev.sceneflow.processor;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.processor.support.Compiled;
import dev.sceneflow.processor.support.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Definition files, from the folder to the enum, the checks and the running scene. */
final class DefinitionsTest {
  @TempDir Path folder;

  private Project world(String destination) {
    return new Project(folder)
        .options("-Asceneflow.check.cycle=off", "-Asceneflow.check.dead_end=off")
        .resource(
            "world/town.json",
            """
            {"triggers": [{"id": "gate", "center": [5, 10], "size": [2, 1],
              "transition": "toLocation", "args": {"place": "%s"}}]}
            """
                .formatted(destination))
        .resource("world/wilds.json", "{}")
        .source(
            "game.Title",
            """
            @Scene(initial = true) @Transition(to = ui.Location.class)
            class Title { Title(TitleNavigator n) { n.toLocation(ui.LocationDefinition.TOWN); } }
            """)
        .source(
            "ui.Location",
            """
            @Scene(definitions = "world") @Transition(to = Location.class)
            public class Location {
              public final String name;
              Location(@Arg LocationDefinition place, dev.sceneflow.runtime.world.SceneState state) {
                name = state.definition().name();
              }
              int danger(LocationDefinition place) {
                return switch (place) { case WILDS -> 1; default -> 0; };
              }
            }
            """);
  }

  @Test
  void triggersUseTransitionsAndReachPlaces() throws Exception {
    Project project =
        world("wilds")
            .pedantic()
            .source(
                "game.Main",
                """
        public final class Main {
          private Main() {}
          public static Object run() {
            try (HeadlessGame game = HeadlessGame.start(SceneRegistry.create())) {
              game.settle();
              return game.current(ui.Location.class).name;
            }
          }
        }
        """);

    project.compile().assertSilent();

    assertThat(project.run("game.Main")).isEqualTo("town");
  }

  @Test
  void placeThatNothingLeadsToIsReported() {
    Project project = world("town");

    Compiled compiled = project.compile();

    assertThat(compiled.headlines()).containsExactly("warning Location.java:1 unreachable-place");
    assertThat(project.report("flow.sarif")).contains("wilds.json");
  }

  @Test
  void placesThatCodeEnumeratesAreReachable() {
    world("town")
        .source("game.Map", "class Map { Object all = ui.LocationDefinition.values(); }")
        .compile()
        .assertSilent();
  }

  @Test
  void wrongTriggerFailsTheBuildWithItsLine() {
    Compiled compiled = world("wild").compile();

    assertThat(compiled.succeeded()).isFalse();
    assertThat(compiled.messages()).hasSize(1);
    assertThat(compiled.messages().get(0)).contains("town.json:2:");
  }

  @Test
  void ecjCompilesThemToo() {
    assertThat(world("wilds").compileWithEcj()).isEmpty();
  }

  @Test
  void brokenFileShowsBesideAMistakeThatHidesTheFlow() {
    Compiled compiled =
        world("wilds")
            .resource("world/wilds.json", "{\"objcts\": []}")
            .source("game.Lost", "@Scene @Transition(to = String.class) class Lost {}")
            .compile();
    assertThat(compiled.messages()).hasSize(2);
    assertThat(compiled.messages().get(1)).contains("wilds.json:1:2:");
  }

  @Test
  void editingOnlyADefinitionIsCheckedByTheNextCompileOfAnyFile() {
    Project project = world("wilds").source("game.Plain", "class Plain {}");
    project.compile().assertSilent();
    project.resource("world/wilds.json", "{\n  \"triggers\": 1}");
    assertThat(project.recompile("game.Plain").messages().toString()).contains("wilds.json:2:15:");
    project.resource("world/wilds.json", "{}").resource("world/deep cave.json", "{}");
    project.recompile("game.Plain").assertSilent();
    assertThat(project.generated("ui.LocationDefinition")).contains("DEEP_CAVE");
  }
}

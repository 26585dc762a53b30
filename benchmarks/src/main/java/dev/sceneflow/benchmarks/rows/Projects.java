package dev.sceneflow.benchmarks.rows;

import dev.sceneflow.benchmarks.harness.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** The projects that are too large to keep as files. The same size always gives the same one. */
final class Projects {
  private static final int TRANSITIONS_PER_SCENE = 5;

  private Projects() {}

  /** Scenes in a ring, each with four more transitions to scenes that are near it. */
  static Project flow(Path folder, int scenes) throws IOException {
    Project project = new Project(folder);
    Random random = new Random(7);
    for (int scene = 0; scene < scenes; scene++) {
      int from = scene;
      IntStream near = random.ints(-10, 10).filter(step -> step != 0);
      List<Integer> targets =
          IntStream.concat(IntStream.of(1), near)
              .map(step -> Math.floorMod(from + step, scenes))
              .distinct()
              .limit(TRANSITIONS_PER_SCENE)
              .boxed()
              .toList();
      project.source("Scene" + scene, scene(scene, targets));
    }
    return project;
  }

  /** Leads one transition of a {@link #flow}'s first scene somewhere else for each {@code edit}. */
  static Project withAnotherTransition(Project flow, int edit) throws IOException {
    return flow.source("Scene0", scene(0, List.of(1, 2, 3, 4, 5 + edit % 12)));
  }

  private static String scene(int number, List<Integer> targets) {
    StringBuilder transitions = new StringBuilder();
    StringBuilder choices = new StringBuilder();
    for (int i = 0; i < targets.size(); i++) {
      transitions.append("@Transition(to = Scene%d.class)\n".formatted(targets.get(i)));
      choices.append("      case %d -> navigator.toScene%d();\n".formatted(i, targets.get(i)));
    }
    return """
        import dev.sceneflow.annotations.*;

        @Scene(initial = %2$b)
        %3$spublic final class Scene%1$d {
          private final Scene%1$dNavigator navigator;
          private float time;
          private int pictures;

          Scene%1$d(Scene%1$dNavigator navigator) { this.navigator = navigator; }

          @OnLoad void load() { time = 0; }
          @OnUpdate void update(float seconds) { time += seconds; }
          @OnRender void render() { pictures++; }

          void choose(int item) {
            switch (item) {
        %4$s    }
          }
        }
        """
        .formatted(number, number == 0, transitions, choices);
  }

  /** A Dagger component that provides classes that each ask for the five before them. */
  static Project bindings(Path folder, int count) throws IOException {
    Project project = new Project(folder);
    StringBuilder accessors = new StringBuilder();
    for (int number = 0; number < count; number++) {
      StringJoiner parameters = new StringJoiner(", ");
      for (int other = Math.max(0, number - TRANSITIONS_PER_SCENE); other < number; other++) {
        parameters.add("Part%1$d part%1$d".formatted(other));
      }
      project.source(
          "Part" + number,
          """
          @javax.inject.Singleton
          public final class Part%1$d {
            @javax.inject.Inject Part%1$d(%2$s) {}
          }
          """
              .formatted(number, parameters));
      accessors.append("  Part%1$d part%1$d();\n".formatted(number));
    }
    return project.source(
        "Parts",
        "@javax.inject.Singleton @dagger.Component\ninterface Parts {\n" + accessors + "}\n");
  }

  /** A game of one square place, with ten entities to a trigger whatever its size. */
  static Project field(Path folder, int triggers) throws IOException {
    double side = 10 * Math.sqrt(triggers);
    Random random = new Random(7);
    StringJoiner boxes = new StringJoiner(",\n", "{triggers: [\n", "]}\n");
    for (int i = 0; i < triggers; i++) {
      boxes.add(
          "{center: [%s, %s], size: [4, 3], rotation: %s}"
              .formatted(random.nextDouble(side), random.nextDouble(side), random.nextInt(90)));
    }
    return new Project(folder)
        .resource("world/field.json", boxes.toString())
        .source(
            "Start",
            """
            import dev.sceneflow.annotations.*;

            @Scene(initial = true)
            @Transition(to = Field.class, effect = Effect.CUT)
            final class Start {
              Start(StartNavigator navigator) { navigator.toField(FieldDefinition.FIELD); }
            }
            """)
        .source(
            "Field",
            """
            import dev.sceneflow.annotations.*;
            import dev.sceneflow.benchmarks.jmh.Crowd;
            import dev.sceneflow.runtime.world.SceneState;

            @Scene(definitions = "world", allow = Check.DEAD_END)
            final class Field {
              private final Crowd crowd;

              Field(@Arg FieldDefinition place, SceneState state) { crowd = new Crowd(state, %d, %sf); }

              @OnUpdate void update(float seconds) { crowd.move(seconds); }
              @OnUnload void unload() { crowd.requireCrossings(); }
            }
            """
                .formatted(10 * triggers, side));
  }
}

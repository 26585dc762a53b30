package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;
import static java.io.File.pathSeparator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A copy of {@code src/test/games/voyage}: a game and two libraries of scenes, which use all that
 * the release can generate.
 */
record Voyage(Project project, Layout layout) {
  enum Layout {
    CLASS_PATH,
    MODULE_PATH
  }

  /** In the order in which they compile. */
  static final List<String> PARTS = List.of("menus", "rescue", "game");

  static final String DEVELOPMENT = "-Dvoyage.development=true";

  static final String CLASSES =
      String.join(pathSeparator, PARTS.stream().map(part -> "classes/" + part).toList());

  static Voyage compiledBy(Jars jars, Layout layout, Path folder) throws Exception {
    Voyage voyage = new Voyage(Project.of("voyage", folder), layout);
    for (String part : PARTS) {
      if (layout == Layout.CLASS_PATH) {
        voyage.project.delete(part + "/module-info.java");
      }
      voyage.compile(part, jars).succeeds();
    }
    return voyage;
  }

  /** Compiles a part from clean, against the others' classes as they are. */
  Command compile(String part, Jars jars) throws IOException {
    Project classes = emptied("classes/" + part);
    Project generated = emptied("generated/" + part);
    if (part.equals("game")) {
      classes.copyFrom(new Project(project.folder().resolve("resources")), "");
    }
    return Jdk.CURRENT
        .javac(project.folder())
        .with("-d", classes.folder().toString(), "-s", generated.folder().toString())
        .with(pathOption(jars))
        .with("-processorpath", jars.processorPath(), "-Asceneflow.diagrams=none")
        .with("-Asceneflow.library=" + !part.equals("game"))
        .with(project.files(part));
  }

  /** Runs one of the game's main classes, with these options for the JVM. */
  Command run(Jars jars, String main, String... options) throws IOException {
    Command java = Jdk.CURRENT.java(project.folder()).with(options).with(pathOption(jars));
    return layout == Layout.CLASS_PATH
        ? java.with("voyage." + main)
        : java.with("--module", "voyage/voyage." + main);
  }

  /** Plays it headless, and in development mode under a host of its own. */
  void assertWorksOn(Jars jars) throws Exception {
    assertWorks((main, options) -> run(jars, main, options));
  }

  interface Launch {
    Command of(String main, String... options) throws IOException;
  }

  static void assertWorks(Launch launch) throws Exception {
    assertThat(launch.of("Play").succeeds()).contains("Played");

    String screens =
        launch
            .of("Host", DEVELOPMENT)
            .with("--scene Sea --arg place=bay --arg ship.name=Eve --arg ship.masts=5".split(" "))
            .with("--arg", "ship.wind=full-gale")
            .succeeds();
    assertThat(screens).contains("Drawn: [The bay, Eve, FULL_GALE 5]");
    // Only the inspector names a scene that is not on the stack.
    assertThat(screens).containsMatch("After F12: .*Tavern");
  }

  private List<String> pathOption(Jars jars) {
    String option = layout == Layout.CLASS_PATH ? "--class-path" : "--module-path";
    return List.of(option, CLASSES + pathSeparator + jars.gamePath());
  }

  private Project emptied(String subfolder) throws IOException {
    Path folder = Files.createDirectories(project.folder().resolve(subfolder));
    for (String file : project.files(subfolder)) {
      project.delete(file);
    }
    return new Project(folder);
  }
}

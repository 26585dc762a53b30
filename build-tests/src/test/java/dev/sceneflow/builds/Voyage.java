package dev.sceneflow.builds;

import static java.io.File.pathSeparator;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A copy of {@code src/test/games/voyage}: a game and two libraries of scenes, which use all that
 * the release can generate.
 */
record Voyage(Project project, Layout layout) {
  /** In the order in which they compile. */
  static final List<String> PARTS = List.of("menus", "rescue", "game");

  /** Copies all three parts into one project, laid out as Maven and Gradle expect. */
  static Project asOneProject(Path folder) throws IOException {
    Path game = Project.GAMES.resolve("voyage");
    Project sources = new Project(folder.resolve("src/main/java"));
    for (String part : PARTS) {
      sources.copyFrom(new Project(game.resolve(part)), "");
      sources.delete("module-info.java");
    }
    new Project(folder.resolve("src/main/resources"))
        .copyFrom(new Project(game.resolve("resources")), "");
    return new Project(folder);
  }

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
        .with(layout.option, path(jars))
        .with("-processorpath", jars.processorPath(), "-Asceneflow.diagrams=none")
        .with("-Asceneflow.library=" + !part.equals("game"))
        .with(project.files(part));
  }

  /** Its classes, as they are, with these jars. */
  BuiltVoyage on(Jars jars) {
    return new BuiltVoyage(project.folder(), layout, path(jars));
  }

  private String path(Jars jars) {
    return PARTS.stream()
            .map(part -> project.folder().resolve("classes/" + part) + pathSeparator)
            .collect(joining())
        + jars.gamePath();
  }

  private Project emptied(String subfolder) throws IOException {
    Path folder = Files.createDirectories(project.folder().resolve(subfolder));
    for (String file : project.files(subfolder)) {
      project.delete(file);
    }
    return new Project(folder);
  }
}

package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.xvfb.Program;
import dev.sceneflow.runtime.xvfb.Screenshot;
import dev.sceneflow.runtime.xvfb.Xvfb;
import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Runs {@link Voyage}, however it was built. The path is absolute, and has all that it needs. */
record BuiltVoyage(Path folder, Layout layout, String path) {
  private static final Predicate<Screenshot> TITLE = shot -> shot.has(320, 180, 0xFFFFFF);

  static BuiltVoyage inJar(Path jar) {
    return new BuiltVoyage(jar.getParent(), Layout.CLASS_PATH, jar.toString());
  }

  /** Runs one of its main classes, with these options for the JVM. */
  Command run(String main, String... options) throws IOException {
    Command java = Jdk.CURRENT.java(folder).with(options).with(layout.option, path);
    return layout == Layout.CLASS_PATH
        ? java.with("voyage." + main)
        : java.with("--module", "voyage/voyage." + main);
  }

  Command develop(String main) throws IOException {
    return run(main, "-Dvoyage.development=true");
  }

  /** Plays it headless, and in development mode under a host of its own. */
  void assertWorks() throws Exception {
    assertThat(run("Play").succeeds()).contains("Played");

    String screens =
        develop("Host")
            .with("--scene", "Sea", "--arg", "place=bay", "--arg", "ship.name=Eve")
            .with("--arg", "ship.wind=full-gale", "--arg", "ship.masts=5")
            .succeeds();
    assertThat(screens).contains("Drawn: [The bay, Eve, FULL_GALE 5]");
    // Only the inspector names a scene that is not on the stack.
    assertThat(screens).containsMatch("After F12: .*Tavern");
  }

  void assertPlaysInAWindow() throws IOException {
    assertWindow(run("Main"), screen -> {});
  }

  void assertOpensTheInspectorInAWindow() throws IOException {
    assertWindow(
        develop("Main"),
        screen -> {
          screen.key("F12");
          screen.awaitScreen("voyage-inspector", TITLE.negate());
          screen.key("F12");
          screen.awaitScreen("voyage-title", TITLE);
        });
  }

  void assertHasNoDevelopmentMode() throws Exception {
    assertThat(run("Host").succeeds()).contains("After F12: [Voyage]");
    assertThat(develop("Main").fails()).containsMatch("IllegalStateException.*sceneflow-devtools");
  }

  void assertHasNoTestKit() throws Exception {
    assertThat(run("Play").fails()).containsMatch("NoClassDefFoundError.*runtime/testing");
  }

  private static void assertWindow(Command game, Consumer<Xvfb> atTheTitle) {
    try (Xvfb screen = Xvfb.start(640, 360);
        Program program = Program.start(screen.display(), game.line())) {
      screen.awaitScreen("voyage-title", TITLE);
      atTheTitle.accept(screen);
      screen.key("x");
      program.awaitSuccess();
    }
  }
}

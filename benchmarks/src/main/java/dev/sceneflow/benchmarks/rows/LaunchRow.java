package dev.sceneflow.benchmarks.rows;

import dev.sceneflow.benchmarks.game.Title;
import dev.sceneflow.benchmarks.harness.Desktop;
import dev.sceneflow.benchmarks.harness.Jdk;
import dev.sceneflow.benchmarks.harness.Race;
import dev.sceneflow.benchmarks.harness.Race.Entrant;
import dev.sceneflow.benchmarks.harness.Table;
import dev.sceneflow.benchmarks.harness.Target;
import dev.sceneflow.benchmarks.harness.Workspace;
import dev.sceneflow.benchmarks.peers.LibgdxTitle;
import dev.sceneflow.benchmarks.peers.LwjglWindow;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** From the start of the process until its first frame has been shown. */
public final class LaunchRow {
  private LaunchRow() {}

  /** Measures on each JDK in turn. */
  public static void measure(Workspace workspace, Table table) throws Exception {
    String shippedPath = withShadeFilter(workspace);
    try (Desktop desktop = new Desktop(workspace)) {
      for (Jdk jdk : Jdk.installed()) {
        Race race = new Race();
        Entrant ours =
            race.enter(launch(desktop, jdk, Workspace.gamePath(), Title.class.getName()));
        Entrant libgdx =
            race.enter(launch(desktop, jdk, Workspace.libgdxPath(), LibgdxTitle.class.getName()));
        Entrant bare =
            race.enter(launch(desktop, jdk, Workspace.gamePath(), LwjglWindow.class.getName()));
        Entrant shipped =
            jdk.version() < 25
                ? null
                : race.enter(launch(desktop, jdk, shippedPath, Title.class.getName()));
        race.run(15);

        String work = "Launch, JDK " + jdk.version();
        table.add(
            work,
            ours.median(),
            "libGDX",
            libgdx.median(),
            jdk.version() < 25 ? Target.atMost(1) : Target.NONE);
        table.add("", ours.median(), "Bare LWJGL", bare.median(), Target.atMost(1.15));
        if (shipped != null) {
          table.add(
              work + ", as shipped", shipped.median(), "libGDX", libgdx.median(), Target.atMost(1));
        }
      }
    }
  }

  static Callable<Long> launch(Desktop desktop, Jdk jdk, String libraries, String main) {
    return () -> desktop.run(jdk, Workspace.join(Workspace.ownClasses(), libraries), main).nanos();
  }

  /** The game's class path, less the classes of LWJGL that a shipped jar is told to leave out. */
  private static String withShadeFilter(Workspace workspace) throws IOException {
    String lwjgl =
        Pattern.compile(File.pathSeparator)
            .splitAsStream(Workspace.gamePath())
            .filter(entry -> entry.matches(".*lwjgl-[\\d.]+\\.jar"))
            .findFirst()
            .orElseThrow();
    Path copy = Files.copy(Path.of(lwjgl), workspace.resolve("lwjgl.jar"));
    try (FileSystem jar = FileSystems.newFileSystem(copy);
        Stream<Path> entries = Files.list(jar.getPath("META-INF/versions/25/org/lwjgl/system"))) {
      for (Path entry : entries.toList()) {
        if (entry.toString().matches(".*/(JNI|Upcalls)[^/]*")) {
          Files.delete(entry);
        }
      }
    }
    return Workspace.gamePath().replace(lwjgl, copy.toString());
  }
}

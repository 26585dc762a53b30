package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;

import com.android.tools.r8.OutputMode;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import dev.sceneflow.runtime.support.Tools;
import java.io.File;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page on libGDX, as its reader would use it. */
final class LibgdxIT {
  @TempDir Path folder;

  @Test
  void mavenAddsNoLwjgl_andTheGamePlaysInEitherOrderAndShrunk() throws Exception {
    List<String> path = Drop.writtenTo(folder).buildWithMaven();

    assertOnlyTheBackendsLwjgl(path);
    List<Path> jars = path.stream().map(Path::of).toList();
    List<Path> engine =
        jars.stream()
            .filter(jar -> jar.toString().matches(".*(badlogicgames|lwjgl|jorbis|jlayer).*"))
            .toList();
    List<Path> shipped = jars.stream().filter(jar -> !engine.contains(jar)).toList();
    Path dex =
        Shrinker.shrink(
            shipped, engine, Drop.MAIN, OutputMode.DexIndexed, folder.resolve("dex.zip"));
    Path shrunk =
        Shrinker.shrink(
            shipped, engine, Drop.MAIN, OutputMode.ClassFile, folder.resolve("shrunk.jar"));
    try (FileSystem zip = FileSystems.newFileSystem(dex)) {
      assertThat(Files.size(zip.getPath("classes.dex"))).isIn(Range.open(50_000L, 1_000_000L));
    }

    Drop.assertPlays(path);
    Drop.assertPlays(Lists.reverse(path));
    Drop.assertPlays(
        Stream.concat(Stream.of(shrunk), engine.stream()).map(Path::toString).toList());
  }

  @Test
  void norDoesGradle(@TempDir Path home) throws Exception {
    Tools.require("gradle");
    Drop drop = Drop.writtenTo(folder);
    Gradle gradle = new Gradle(drop.project(), home);
    gradle.writeScript(
        drop.page().block("groovy", "sceneflow-gdx")
            + "file('class.path').text = sourceSets.main.runtimeClasspath.asPath");
    try {
      gradle.build().succeeds();
    } finally {
      gradle.stopDaemon();
    }

    List<String> path =
        Splitter.on(File.pathSeparator).splitToList(drop.project().read("class.path"));
    assertOnlyTheBackendsLwjgl(path);
    Drop.assertPlays(path);
  }

  private static void assertOnlyTheBackendsLwjgl(List<String> path) {
    assertThat(
            path.stream()
                .map(Path::of)
                .filter(jar -> jar.getFileName().toString().startsWith("lwjgl"))
                .map(jar -> jar.getParent().getFileName().toString())
                .distinct())
        .containsExactly("3.3.3");
  }
}

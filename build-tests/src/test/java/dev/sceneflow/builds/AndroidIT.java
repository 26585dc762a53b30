package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.android.tools.r8.D8;
import com.android.tools.r8.D8Command;
import com.android.tools.r8.JdkClassFileProvider;
import com.android.tools.r8.OutputMode;
import com.badlogic.gdx.Gdx;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.codehaus.mojo.animal_sniffer.ClassListBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.Logger;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a game takes to Android uses only what API level 26 has. */
final class AndroidIT {
  /**
   * Every Android build runs D8, which supplies records and some newer methods, so what counts is
   * its output. What is left is reached only where it exists.
   */
  @Test
  void theCoreAndTheLibgdxHost(@TempDir Path desugared) throws Exception {
    D8Command.Builder d8 =
        D8Command.builder()
            .setMinApiLevel(26)
            .addLibraryResourceProvider(JdkClassFileProvider.fromSystemJdk())
            .addClasspathFiles(Jars.today().named("jackson-core"))
            .addClasspathFiles(Jars.today().named("joml"))
            .addClasspathFiles(libgdx())
            .setOutput(desugared.resolve("all.jar"), OutputMode.ClassFile);
    for (String module : List.of("annotations", "model", "core", "gdx")) {
      d8.addProgramFiles(Checkout.jar(Checkout.ROOT, module));
    }
    D8.run(d8.build());

    Path all = desugared.resolve("all.jar");
    List<String> missing = missingFromAndroid(List.of(all), all);

    assertThat(
            missing.stream()
                // The game's own libGDX has these, if it needs them.
                .filter(
                    line ->
                        !line.matches(
                            ".*(FreeTypeface|/headless/|HeadlessGdx).* com\\.badlogic\\..*"))
                .filter(line -> !line.matches(".*/FlightListener.* jdk\\.jfr\\..*"))
                .filter(line -> !line.matches(".*/Log\\$SystemLogger.* System.*Logger.*"))
                .map(line -> line.replaceFirst(".*/(\\w+)\\.class.* (\\S+)\\(.*", "$1 $2"))
                .toList())
        .containsExactly("ArenaPool java.nio.ByteBuffer.alignedSlice");
  }

  @Test
  void generatedCode(@TempDir Path folder) throws Exception {
    Project game = Voyage.compiledBy(Jars.today(), Layout.CLASS_PATH, folder).project();
    List<Path> generated = new ArrayList<>();
    for (String file : game.files("classes")) {
      String source = file.replaceFirst("(\\$.*)?\\.class$", ".java");
      if (Files.exists(folder.resolve(source.replaceFirst("classes", "generated")))) {
        generated.add(folder.resolve(file));
      }
    }
    assertThat(generated.stream().map(file -> file.getFileName().toString()).toList())
        .containsAtLeast("SceneRegistry$FakeServices.class", "Help_Binding.class");

    assertThat(missingFromAndroid(generated, folder.resolve("classes"))).isEmpty();

    // The checker passes over what it cannot read, so see it find a call in the game's own code.
    List<Path> host = List.of(folder.resolve("classes/game/voyage/Host.class"));
    assertThat(missingFromAndroid(host, folder.resolve("classes")).toString())
        .contains("java.io.PrintStream.<init>");
  }

  @Test
  void jackson() throws IOException {
    List<Path> jackson = Jars.today().named("jackson-core");

    assertThat(missingFromAndroid(jackson, jackson.get(0))).isEmpty();
  }

  /**
   * JOML calls {@code fma} only once it has found it. The two of {@code Unsafe} serve transfers
   * through native memory and a matrix's {@code get(column, row)}, which the core must do without.
   */
  @Test
  void joml() throws IOException {
    List<Path> joml = Jars.today().named("joml");

    assertThat(
            missingFromAndroid(joml, joml.get(0)).stream()
                // Only a game in Kotlin loads its Kotlin extensions.
                .filter(line -> !line.contains(" kotlin."))
                .map(line -> line.replaceFirst(".* (\\S+)\\(.*", "$1"))
                .distinct()
                .toList())
        .containsExactly("Math.fma", "sun.misc.Unsafe.getFloat", "sun.misc.Unsafe.getDouble");
  }

  /** A line for each use of what is in neither Android, nor the game's jars, nor {@code own}. */
  private static List<String> missingFromAndroid(List<Path> files, Path own) throws IOException {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    Logger log = new PrintWriterLogger(new PrintStream(output, true, UTF_8));
    ClassListBuilder present = new ClassListBuilder(log);
    for (Path classes :
        Stream.concat(Stream.of(own, libgdx()), Jars.today().all().stream()).toList()) {
      present.process(classes.toFile());
    }
    try (InputStream android = Files.newInputStream(Checkout.TARGET.resolve("android.signature"))) {
      SignatureChecker checker = new SignatureChecker(android, present.getPackages(), log);
      checker.setSourcePath(List.of());
      for (Path file : files) {
        checker.process(file.toFile());
      }
    }
    return output.toString(UTF_8).lines().toList();
  }

  private static Path libgdx() {
    return Path.of(
        URI.create(Gdx.class.getProtectionDomain().getCodeSource().getLocation().toString()));
  }
}

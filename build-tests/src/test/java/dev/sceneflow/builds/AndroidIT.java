package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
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

/** What a game takes to Android beside the core uses only what API level 26 has. */
final class AndroidIT {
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

  /** A line for each use of what is in neither Android, nor SceneFlow, nor {@code own}. */
  private static List<String> missingFromAndroid(List<Path> files, Path own) throws IOException {
    ByteArrayOutputStream output = new ByteArrayOutputStream();
    Logger log = new PrintWriterLogger(new PrintStream(output, true, UTF_8));
    ClassListBuilder present = new ClassListBuilder(log);
    for (Path classes : Stream.concat(Stream.of(own), Jars.today().own().stream()).toList()) {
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
}

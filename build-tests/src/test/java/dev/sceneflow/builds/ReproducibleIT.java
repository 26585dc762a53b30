package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertWithMessage;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/**
 * Builds SceneFlow a second time, in another folder and time zone, and publishes it as documented.
 */
final class ReproducibleIT {
  @Test
  @EnabledIfEnvironmentVariable(
      named = "CI",
      matches = "true",
      disabledReason = "Only a fresh clone is sure to have no leftovers in its jars.")
  void thePublishedJarsAreTheSameBytes(@TempDir Path folder) throws Exception {
    Project checkout = new Project(Checkout.ROOT);
    Project copy = new Project(folder);
    StringBuilder modules = new StringBuilder("<modules>");
    for (String module : Repository.MODULES) {
      modules.append("<module>").append(module).append("</module>");
      copy.copyFrom(checkout, module + "/pom.xml");
      copy.copyFrom(checkout, module + "/src/main");
    }
    String pom = checkout.read("pom.xml");
    copy.write("pom.xml", pom.replaceFirst("(?s)<modules>.*?(?=</modules>)", modules.toString()));

    String publish = new Page("docs/builds.md").block("sh", " deploy ").strip();
    Maven.in(folder)
        .environment("TZ", "Asia/Tokyo")
        .with(
            Stream.of(publish.split(" "))
                .skip(1)
                .map(word -> word.replace("$HOME", folder.toString()))
                .toList())
        .with("-Dmaven.install.skip", "-Dattachments.phase=none")
        .succeeds();

    for (String module : Repository.MODULES) {
      Path built = Checkout.jar(Checkout.ROOT, module);
      Path published =
          folder
              .resolve("sceneflow-jars/dev/sceneflow/sceneflow-" + module)
              .resolve(Checkout.version())
              .resolve(built.getFileName());
      assertWithMessage("The first byte that differs in the jar of %s", module)
          .that(Files.mismatch(published, built))
          .isEqualTo(-1);
    }
  }
}

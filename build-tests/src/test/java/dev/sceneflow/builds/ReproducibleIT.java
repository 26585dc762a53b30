package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertWithMessage;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Builds SceneFlow a second time, in another folder and time zone. */
final class ReproducibleIT {
  @Test
  @EnabledIfEnvironmentVariable(
      named = "CI",
      matches = "true",
      disabledReason = "Only a fresh clone is sure to have no leftovers in its jars.")
  void theJarsAreTheSameBytes(@TempDir Path folder) throws Exception {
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

    Maven.in(folder).environment("TZ", "Asia/Tokyo").with("package", "-DskipTests").succeeds();

    for (String module : Repository.MODULES) {
      assertWithMessage("The first byte that differs in the jar of %s", module)
          .that(Files.mismatch(Checkout.jar(folder, module), Checkout.jar(Checkout.ROOT, module)))
          .isEqualTo(-1);
    }
  }
}

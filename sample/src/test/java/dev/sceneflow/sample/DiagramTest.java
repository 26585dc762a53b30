package dev.sceneflow.sample;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class DiagramTest {
  @Test
  void readmeShowsTheFlowAsItIsNow() throws IOException {
    String built = Files.readString(Path.of("target/sceneflow/flow.svg"));
    String committed = Files.readString(Path.of("../docs/images/flow.svg"));

    assertWithMessage("The diagram is stale. Run: cp sample/target/sceneflow/flow.svg docs/images/")
        .that(committed.equals(built))
        .isTrue();
  }
}

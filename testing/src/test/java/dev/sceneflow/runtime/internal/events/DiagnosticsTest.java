package dev.sceneflow.runtime.internal.events;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class DiagnosticsTest extends FlowFixture {
  @BeforeEach
  void play() {
    flow.replace(Title.class, Level.class);
    start();
  }

  @Test
  void theLogIsSilentUntilAskedFor() {
    go("toLevel");
    assertThat(log.messages).isEmpty();
  }

  @Test
  void theDebugLogFollowsTheFlow() {
    log.includeDebug();
    Puppet title = top();
    go("toLevel");
    title.go("toLevel");
    assertThat(log.messages)
        .containsAtLeast("Unloaded Title", "Took Title.toLevel", "Refused Title.toLevel: INACTIVE")
        .inOrder();
  }

  @Test
  void aFlightRecordingStartedMidGameHasLoadsAndTransitions(@TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("game.jfr");
    try (Recording recording = new Recording()) {
      recording.start();
      go("toLevel");
      recording.dump(file);
    }
    Map<String, RecordedEvent> events = new HashMap<>();
    RecordingFile.readAllEvents(file)
        .forEach(event -> events.put(event.getEventType().getName(), event));
    assertThat(events.get("dev.sceneflow.Load").getClass("scene").getName())
        .isEqualTo(Level.class.getName());
    assertThat(events.get("dev.sceneflow.Transition").getString("name")).isEqualTo("toLevel");
  }
}

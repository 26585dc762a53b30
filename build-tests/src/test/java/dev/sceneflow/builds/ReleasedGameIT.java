package dev.sceneflow.builds;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What the release's processor generated still plays, since libraries of scenes publish it. */
final class ReleasedGameIT {
  @ParameterizedTest
  @EnumSource
  void itsClassFilesWorkWithTodaysJars(Layout layout, @TempDir Path folder) throws Exception {
    Voyage voyage = Voyage.compiledBy(Release.jars(), layout, folder);
    // So that the game can expect only what the release did.
    voyage.on(Release.jars()).assertWorks();

    voyage.on(Jars.today()).assertWorks();

    // Its libraries stay as the release compiled them, and its module descriptor as it was.
    voyage.compile("game", Jars.today()).succeeds();
    voyage.on(Jars.today()).assertWorks();
  }
}

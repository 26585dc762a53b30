package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edits a game between Maven builds, and never cleans. */
final class MavenIT {
  private static final String GENERATED = "target/generated-sources/annotations";

  @Test
  void eachBuildEqualsACleanOne(@TempDir Path folder) throws Exception {
    Project game = Project.of("quest", folder);
    Maven.writeReadmePom(game);
    Edit.ADD_SCENES.apply(game);
    Maven.in(folder).with("compile").succeeds();
    Quest.assertEqualsACleanBuild(game, GENERATED, "the first build");

    // Maven recompiles the whole module after any change, so these need no build each.
    for (Edit edit : Edit.values()) {
      edit.apply(game);
    }
    Maven.in(folder).with("compile").succeeds();
    Quest.assertEqualsACleanBuild(game, GENERATED, List.of(Edit.values()));
    assertThat(String.join(" ", game.files("target/classes")))
        .doesNotContainMatch("Options|Editor|Server[A-Z_]");
    Quest.assertTour(Quest.play(game, "target/classes"));

    // Maven copies an edited resource without compiling, so the check on load must catch this.
    game.replace(Quest.TOWN, "wilds", "wolds");
    Maven.in(folder).with("compile").succeeds();
    assertThat(Quest.play(game, "target/classes").fails()).containsMatch("town.json.*wolds");
  }
}

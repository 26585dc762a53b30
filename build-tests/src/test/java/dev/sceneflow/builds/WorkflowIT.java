package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.sceneflow.runtime.support.Tools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archetype's workflow, on a runner that has never seen SceneFlow. */
final class WorkflowIT {
  private static final String LOCATION = "vars.SCENEFLOW_REPOSITORY";
  private static final String JARS = "libs/scene flow";
  private static final String NO_COMMIT = "0".repeat(40);

  @TempDir Path folder;
  private Project game;

  @BeforeEach
  void makeGame() throws Exception {
    game = ArchetypeGame.copyTo(folder);
  }

  @Test
  void docsShowWhatTheArchetypeWrites() throws Exception {
    Page ci = new Page("docs/ci.md");

    assertThat(ci.block("yaml", "jobs:")).isEqualTo(game.read(WorkflowRun.FILE));
    assertThat(game.read("pom.xml")).contains(ci.block("xml", "<profiles>").indent(2));
  }

  @Test
  void actionlintAcceptsIt() throws Exception {
    Tools.require("actionlint");

    assertThat(new Command(game.folder(), "actionlint").with(WorkflowRun.FILE).succeeds())
        .isEmpty();
  }

  @Test
  void firstPushBuildsTheGameFromAFolderOfJars() throws Exception {
    commitWithJars();

    WorkflowRun run = run(Map.of(LOCATION, JARS, "github.event.before", NO_COMMIT));

    assertWithMessage("%s", run.log).that(run.failedSteps).isEmpty();
    assertThat(run.log.toString()).contains("::notice::Changes to the flow are not listed");
    assertThat(run.log.toString()).contains("Tests run: 2, Failures: 0");
    assertThat(run.summary()).contains("```mermaid");
    assertThat(run.uploads).containsExactly("target/sceneflow", "target/sceneflow/flow.sarif");
  }

  @Test
  void pullRequestThatBreaksTheFlowFailsWithItsChangesAndFindings() throws Exception {
    String base = commitWithJars();
    game.write(
        "src/main/java/com/example/Lost.java",
        "package com.example; @dev.sceneflow.annotations.Scene class Lost {}");
    commit();
    String url = game.folder().resolve(JARS).toUri().toString();

    WorkflowRun run = run(Map.of(LOCATION, url, "github.event.pull_request.base.sha", base));

    assertWithMessage("%s", run.log).that(run.failedSteps).containsExactly("Build and test");
    assertThat(run.summary()).contains("+ scene com.example.Lost");
    assertThat(run.summary()).contains("[sceneflow:unreachable]");
    assertThat(run.uploads).contains("target/sceneflow/flow.sarif");
    assertThat(game.read("target/sceneflow/flow.sarif"))
        .contains("\"src/main/java/com/example/Lost.java\"");
  }

  @Test
  void missingOrWrongLocationFailsAndSaysWhatToSet() throws Exception {
    for (Map<String, String> context : List.of(Map.<String, String>of(), Map.of(LOCATION, "src"))) {
      WorkflowRun run = run(context);

      assertThat(run.failedSteps)
          .containsExactly("Find SceneFlow", "Put the flow on the run's page");
      assertThat(run.log.toString())
          .containsMatch("::error::.*set the Actions variable SCENEFLOW_REPOSITORY");
      assertThat(run.log.toString()).contains("::error::There are no reports in target/sceneflow.");
    }
  }

  private WorkflowRun run(Map<String, String> context) throws Exception {
    Tools.require("bash", "realpath");
    Path temp = Files.createTempDirectory(folder, "runner temp");
    return new WorkflowRun(game, temp, Repository.withoutSceneFlow(), context);
  }

  private String commitWithJars() throws Exception {
    Tools.require("git");
    assumeFalse(Maven.mirrorsEverything(), "A mirror of * in Maven's settings hides any folder.");
    new Project(game.folder().resolve(JARS))
        .copyFrom(new Project(Repository.path()), "dev/sceneflow");
    git("init");
    return commit();
  }

  private String commit() throws Exception {
    git("add", ".");
    git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "--message=Change");
    return git("rev-parse", "HEAD").strip();
  }

  private String git(String... arguments) throws Exception {
    return new Command(game.folder(), "git")
        .environment("GIT_CONFIG_GLOBAL", "/dev/null")
        .with(arguments)
        .succeeds();
  }
}

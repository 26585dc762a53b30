package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet.Campaign;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Match;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class GroupsTest extends FlowFixture {
  private static final String CAMPAIGN = Campaign.class.getCanonicalName();
  private static final String MATCH = Match.class.getCanonicalName();

  @BeforeEach
  void declare() {
    flow.group(Campaign.class, GroupInfo.named(CAMPAIGN));
    flow.group(Match.class, GroupInfo.named(MATCH).within(CAMPAIGN));
    flow.scene(Level.class).group(MATCH);
    flow.scene(Dialog.class).group(CAMPAIGN);
    flow.replace(Title.class, Level.class);
    flow.replace(Level.class, Level.class);
    flow.replace(Level.class, Dialog.class);
    flow.push(Level.class, Pause.class);
    flow.replace(Dialog.class, Level.class);
    flow.reset(Pause.class, Title.class);
  }

  @Test
  void groupsLoadOutermostFirst_andUnloadAfterTheirMembers() {
    start();
    go("toLevel");
    assertThat(script.take())
        .containsAtLeast(
            "Title.unload", "Campaign.new", "Campaign.load", "Match.new", "Match.load", "Level.new")
        .inOrder();
    go("toPause");
    assertThat(script.take()).doesNotContain("Match.unload");
    go("toTitle");
    assertThat(script.take())
        .containsAtLeast("Level.unload", "Match.unload", "Campaign.unload", "Title.new")
        .inOrder();
  }

  @Test
  void aGroupLastsWhileTheGameIsAmongItsMembers() {
    start();
    go("toLevel");
    Campaign campaign = top().visit.group(Campaign.class);
    Match match = top().visit.group(Match.class);
    go("toLevel");
    assertThat(game.group(Match.class)).isSameInstanceAs(match);
    go("toDialog");
    go("toLevel");
    assertThat(game.group(Match.class)).isNotSameInstanceAs(match);
    assertThat(game.group(Campaign.class)).isSameInstanceAs(campaign);
  }

  @Test
  void aRetainedMemberEndsWithItsGroup() {
    flow.scene(Level.class).retain();
    start();
    go("toLevel");
    go("toDialog");
    assertThat(script.take()).containsAtLeast("Level.unload", "Match.unload").inOrder();
  }

  @Test
  void aGroupsPolledTransitionAsksTheGroup() {
    flow.reset(Level.class, Title.class).condition("lost").group(CAMPAIGN);
    script.on("Campaign.lost", campaign -> script.answer("lost", true));
    start();
    go("toLevel");
    assertThat(heard.transitions).containsExactly("Title.toLevel", "Level.toTitle").inOrder();
  }

  @Test
  void aGroupsTimerStopsWhileAnOutsiderCoversItsMembers() {
    script.on(
        "Match.load",
        match -> match.scope().every(Duration.ofSeconds(1), () -> script.note("tick")));
    start();
    go("toLevel");
    game.advance(Duration.ofSeconds(1));
    go("toPause");
    game.advance(Duration.ofSeconds(5));
    assertThat(Collections.frequency(script.take(), "tick")).isEqualTo(1);
  }

  @Test
  void aGroupThatFailsToLoadIsStillFreed() {
    script.on(
        "Match.load",
        match -> {
          match.scope().own(() -> script.note("freed"));
          throw new IOException("no server");
        });
    start();
    assertThat(assertThrows(SceneFailure.class, () -> go("toLevel")).scene())
        .isEqualTo(Match.class);
    List<String> calls = script.take();
    assertThat(calls).containsAtLeast("freed", "Campaign.unload").inOrder();
    assertThat(calls).containsNoneOf("Match.unload", "Level.new");
  }

  @Test
  void aGroupThatThrowsUnderTheFailureSceneEndsTheGame_insteadOfShowingItForEver() {
    flow.scene(Oops.class).failure().group(CAMPAIGN);
    script.on(
        "Campaign.load",
        campaign ->
            campaign
                .scope()
                .after(
                    Duration.ofSeconds(1),
                    () -> {
                      throw new IllegalStateException("broken");
                    }));
    start();
    go("toLevel");
    game.advance(Duration.ofSeconds(1));
    assertThat(game.stack()).containsExactly(Oops.class);

    SceneFailure failure =
        assertThrows(SceneFailure.class, () -> game.advance(Duration.ofSeconds(1)));
    assertThat(failure.scene()).isEqualTo(Campaign.class);
    assertThat(game.isRunning()).isFalse();
  }
}

package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Gate;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.LoadScreen;
import dev.sceneflow.runtime.support.Puppet.Match;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

final class ViaTest extends FlowFixture {
  private static final String MATCH = Match.class.getCanonicalName();

  private final String via = flow.name(LoadScreen.class);
  private final Gate gate = new Gate();

  @ParameterizedTest
  @EnumSource(names = {"CUT", "FADE", "CROSSFADE"})
  void theViaSceneRunsWhileTheTargetPrepares_withTheOldSceneGone(Effect effect) {
    flow.replace(Title.class, Level.class).via(via).effect(effect);
    script.on(
        "Level.prepare",
        level -> {
          level.progress.report(1, 4);
          gate.pass();
        });
    start();

    top().go("toLevel");
    step(40);
    gate.awaitArrival();
    assertThat(script.take())
        .containsAtLeast("Title.unload", "LoadScreen.show", "Level.new")
        .inOrder();
    game.press(Key.A);
    game.step();
    assertThat(script.takeAll())
        .containsAtLeast("LoadScreen.input", "LoadScreen.update", "LoadScreen.render");
    assertThat(game.current(LoadScreen.class).loading.progress()).isEqualTo(0.25f);
    assertThat(heard.transitions).isEmpty();

    gate.open();
    game.settle();
    assertThat(script.take())
        .containsAtLeast("LoadScreen.unload", "Level.load", "Level.show")
        .inOrder();
    assertThat(game.stack()).containsExactly(Level.class);
    assertThat(top().arrival.previous()).hasValue(Title.class);
    assertThat(heard.transitions).containsExactly("Title.toLevel");
  }

  @Test
  void itIsDrawnBeforeATargetThatLoadsOnTheGameThread() {
    flow.push(Title.class, Level.class).via(via);
    start();

    go("toLevel");

    assertThat(script.takeAll()).containsAtLeast("LoadScreen.render", "Level.new").inOrder();
  }

  @Test
  void aPushKeepsItsStackAndItsResult() {
    flow.push(Title.class, Level.class).via(via);
    flow.scene(Level.class).result("java.lang.String");
    flow.back(Level.class);
    List<Optional<String>> results = new ArrayList<>();
    start();

    top().visit.<String>requestResult("toLevel", results::add);
    game.step();
    assertThat(top()).isInstanceOf(LoadScreen.class);
    assertThat(game.stack()).containsExactly(Title.class);
    game.settle();
    assertThat(game.stack()).containsExactly(Title.class, Level.class).inOrder();
    script.take();
    go("back", "won");

    assertThat(results).containsExactly(Optional.of("won"));
    assertThat(script.take()).doesNotContain("LoadScreen.new");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theTargetsGroupLivesThroughIt_unlessItIsRenewed(boolean renew) {
    flow.group(Match.class, GroupInfo.named(MATCH));
    flow.scene(Title.class).group(MATCH);
    flow.scene(Level.class).group(MATCH);
    TransitionInfo.Builder way = flow.replace(Title.class, Level.class).via(via);
    if (renew) {
      way.renew(MATCH);
    }
    start();

    go("toLevel");

    assertThat(Collections.frequency(script.take(), "Match.new")).isEqualTo(renew ? 1 : 0);
  }

  @Test
  void aRetainedTargetNeedsNone() {
    flow.scene(Title.class).retain();
    flow.replace(Title.class, Level.class);
    flow.replace(Level.class, Title.class).via(via);
    start();
    go("toLevel");

    go("toTitle");

    assertThat(script.take()).doesNotContain("LoadScreen.new");
  }

  @Test
  void butOneWhoseGroupIsRenewedDoes() {
    flow.group(Match.class, GroupInfo.named(MATCH));
    flow.scene(Title.class).retain().group(MATCH);
    flow.reset(Title.class, Title.class).via(via).renew(MATCH);
    start();

    go("toTitle");

    assertThat(script.take()).containsAtLeast("LoadScreen.new", "Title.new").inOrder();
  }

  @Test
  void aTargetThatFailsToPrepareLeadsToTheFailureScene() {
    flow.scene(Oops.class).failure();
    flow.replace(Title.class, Level.class).via(via);
    script.on(
        "Level.prepare",
        level -> {
          throw new IOException("disk");
        });
    start();

    go("toLevel");

    assertThat(game.stack()).containsExactly(Oops.class);
    assertThat(script.take()).contains("LoadScreen.unload");
    assertThat(heard.failures.get(0).scene()).isEqualTo(Level.class);
  }

  @Test
  void aGlobalPushWaitsForTheTarget() {
    flow.replace(Title.class, Level.class).via(via).effect(Effect.CUT);
    flow.globalPush(Pause.class);
    script.on("LoadScreen.show", screen -> flow.global.request("toPause"));
    start();

    go("toLevel");

    assertThat(game.stack()).containsExactly(Level.class, Pause.class).inOrder();
  }

  @Test
  void aGlobalResetEndsALoadThatHangs_thoughAPushWaits() {
    flow.push(Title.class, Level.class).via(via).effect(Effect.CUT);
    flow.globalPush(Pause.class);
    flow.globalReset(Title.class);
    script.on("Level.prepare", level -> new CountDownLatch(1).await());
    start();
    top().go("toLevel");
    step(5);

    flow.global.request("toPause");
    flow.global.request("toTitle");
    step(60);

    assertThat(game.stack()).containsExactly(Title.class);
    assertThat(script.take()).containsNoneOf("Level.load", "Pause.new");
  }
}

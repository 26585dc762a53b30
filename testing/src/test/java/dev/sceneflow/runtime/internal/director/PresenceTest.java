package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Hud;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Match;
import dev.sceneflow.runtime.support.Puppet.Music;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class PresenceTest extends FlowFixture {
  private static final String MATCH = Match.class.getCanonicalName();

  @BeforeEach
  void declare() {
    flow.layer(Music.class, layer -> layer);
    flow.layer(Hud.class, layer -> layer.within(MATCH));
    flow.group(Match.class, GroupInfo.named(MATCH));
    flow.scene(Title.class).retain();
    flow.scene(Level.class).group(MATCH);
    flow.replace(Title.class, Level.class);
    flow.push(Level.class, Pause.class);
    flow.exit(Pause.class);
    for (String hook : List.of("focus", "suspend", "resume")) {
      script.on("*." + hook, puppet -> {});
    }
  }

  @Test
  void allThatIsLoadedSuspendsAtOnceFromTheTop_andResumesFromTheBottom() {
    pause();

    game.suspend();
    game.suspend();
    assertThat(told("suspend"))
        .containsExactly("Pause", "Level", "Title", "Hud", "Match", "Music")
        .inOrder();

    game.resume();
    game.resume();
    assertThat(told("resume"))
        .containsExactly("Music", "Match", "Hud", "Title", "Level", "Pause")
        .inOrder();
  }

  @Test
  void theFocusIsToldAtOnceInAFade_andToWhatLoadsLater() {
    start();
    Puppet title = top();
    title.go("toLevel");
    step(2);

    game.loseFocus();
    assertThat(title.focused).isFalse();
    assertThat(told("focus")).containsExactly("Title", "Music");

    game.settle();
    assertThat(top().focused).isFalse();
    assertThat(told("focus")).containsExactly("Level", "Hud");

    game.gainFocus();
    assertThat(top().focused).isTrue();
  }

  @Test
  void aSceneCanPauseWhenTheFocusIsLost() {
    script.on("Level.focus", level -> level.go("toPause"));
    start();
    go("toLevel");

    game.loseFocus();
    game.step();

    assertThat(game.stack()).containsExactly(Level.class, Pause.class).inOrder();
  }

  @Test
  void aCallFromInsideAHookWaitsForTheFramesEnd() {
    script.on("Title.update", title -> game.suspend());
    start();

    game.step();

    assertThat(script.takeAll())
        .containsAtLeast("Title.update", "Title.render", "Title.suspend")
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(strings = {"exit", "request", "close"})
  void everyOrderlyEndSuspendsBeforeAnythingUnloads(String how) {
    pause();

    switch (how) {
      case "exit" -> top().go("exit");
      case "request" -> game.requestClose();
      default -> game.close();
    }
    game.step();

    assertThat(script.take())
        .containsAtLeast("Pause.suspend", "Music.suspend", "Pause.hide")
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aSuspendedGameSavesAgainAtItsEnd_onlyIfItPlayedOn(int frames) {
    start();
    game.suspend();
    step(frames);
    script.take();

    game.close();

    assertThat(told("suspend")).hasSize(2 * frames);
  }

  @Test
  void aGameThatEndsByAFailureDoesNotSave() {
    script.on(
        "Title.update",
        title -> {
          throw new IOException("broken");
        });
    start();

    assertThrows(SceneFailure.class, game::step);

    assertThat(told("suspend")).isEmpty();
  }

  @Test
  void aHookThatThrowsKeepsNoOtherFromSaving() {
    flow.scene(Oops.class).failure();
    script.on(
        "Pause.suspend",
        pause -> {
          throw new IOException("disk");
        });
    pause();

    game.suspend();
    assertThat(told("suspend")).hasSize(6);

    game.settle();
    assertThat(game.stack()).containsExactly(Oops.class);
    assertThat(heard.failures.get(0)).hasMessageThat().contains("Pause threw in @OnSuspend");
  }

  private void pause() {
    start();
    go("toLevel");
    go("toPause");
    script.take();
  }

  private List<String> told(String hook) {
    return script.take().stream()
        .filter(call -> call.endsWith("." + hook))
        .map(call -> call.substring(0, call.indexOf('.')))
        .toList();
  }
}

package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class FailuresTest extends FlowFixture {
  private final IOException cause = new IOException("broken");

  @BeforeEach
  void declare() {
    flow.push(Title.class, Level.class);
    flow.back(Level.class);
  }

  @ParameterizedTest
  @CsvSource({
    "new, its constructor, 0",
    "prepare, @OnPrepare, 0",
    "load, @OnLoad, 0",
    "resize, @OnResize, 1",
    "show, @OnShow, 1",
    "input, @OnInput, 1",
    "fixedUpdate, @OnFixedUpdate, 1",
    "update, @OnUpdate, 1",
    "render, @OnRender, 1",
    "closeRequest, @OnCloseRequest, 1",
    "hide, @OnHide, 1",
    "unload, @OnUnload, 1"
  })
  void whateverThrows_theCauseIsReportedOnceAndAllIsFreed(String hook, String named, int unloads) {
    script.on("*.new", scene -> scene.scope().own(() -> script.note("freed " + scene.name())));
    throwIn("Level." + hook);
    start();

    SceneFailure failure =
        assertThrows(
            SceneFailure.class,
            () -> {
              go("toLevel");
              game.press(Key.A);
              game.step();
              game.requestClose();
              game.step();
            });

    assertThat(failure).hasCauseThat().isSameInstanceAs(cause);
    assertThat(failure).hasMessageThat().startsWith("Level threw in " + named);
    assertThat(heard.failures).containsExactly(failure);
    List<String> calls = script.take();
    assertThat(calls).containsAtLeast("freed Level", "Title.unload", "freed Title").inOrder();
    assertThat(Collections.frequency(calls, "Level.unload")).isEqualTo(unloads);
    assertThat(game.isRunning()).isFalse();
  }

  @Test
  void aFailureDuringAChangeNamesTheTransition() {
    throwIn("Level.load");
    start();
    assertThat(assertThrows(SceneFailure.class, () -> go("toLevel")))
        .hasMessageThat()
        .isEqualTo("Level threw in @OnLoad, during Title.toLevel: java.io.IOException: broken");
  }

  @Test
  void laterFailuresAreSuppressedByTheFirst() {
    throwIn("Level.update");
    script.on(
        "Title.unload",
        title -> {
          throw new IllegalStateException("second");
        });
    start();
    SceneFailure failure = assertThrows(SceneFailure.class, () -> go("toLevel"));
    assertThat(failure).hasCauseThat().isSameInstanceAs(cause);
    assertThat(failure.getSuppressed()).hasLength(1);
  }

  @Test
  void aGuardThatThrowsFailsItsScene_butNotTheRequest() {
    flow.push(Title.class, Pause.class).guard("ready");
    throwIn("Title.ready");
    start();
    assertThat(top().go("toPause")).isEqualTo(Outcome.GUARDED);
    assertThat(assertThrows(SceneFailure.class, game::step).hook()).isEqualTo("ready()");
  }

  @Test
  void aSceneWhoseGuardThrewOnItsWayInIsNotShown() {
    flow.push(Level.class, Pause.class).guard("ready");
    throwIn("Level.ready");
    script.on("Level.resize", level -> level.go("toPause"));
    start();
    assertThrows(SceneFailure.class, () -> go("toLevel"));
    assertThat(script.take()).doesNotContain("Level.show");
  }

  @Test
  void theFailureSceneIsShownAlone_withTheFailure_eachTime() {
    flow.scene(Oops.class).failure();
    flow.replace(Oops.class, Title.class);
    List<Throwable> causes = new ArrayList<>();
    script.on("Oops.new", oops -> causes.add(oops.visit.failure().getCause()));
    throwIn("Level.render");
    start();
    go("toLevel");
    assertThat(game.stack()).containsExactly(Oops.class);
    go("toTitle");
    go("toLevel");
    assertThat(causes).containsExactly(cause, cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"new", "load", "update"})
  void aFailureSceneThatFailsEndsTheGame(String hook) {
    flow.scene(Oops.class).failure();
    throwIn("Level.load");
    throwIn("Oops." + hook);
    start();
    assertThat(assertThrows(SceneFailure.class, () -> go("toLevel")).scene()).isEqualTo(Oops.class);
    assertThat(game.isRunning()).isFalse();
  }

  @Test
  void aListenerThatThrowsIsLogged_andTheGameGoesOn() {
    options =
        options.withListener(
            new FlowListener() {
              @Override
              public void onTransition(TransitionInfo transition) {
                throw new IllegalStateException();
              }
            });
    start();
    go("toLevel");
    assertThat(game.stack()).contains(Level.class);
    assertThat(log.messages).containsExactly("A FlowListener threw.");
  }

  private void throwIn(String hook) {
    script.on(
        hook,
        scene -> {
          throw cause;
        });
  }
}

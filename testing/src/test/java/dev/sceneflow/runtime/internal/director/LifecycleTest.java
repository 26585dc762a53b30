package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.testing.HeadlessGame;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class LifecycleTest extends FlowFixture {
  @BeforeEach
  void declare() {
    flow.replace(Title.class, Level.class);
    flow.push(Level.class, Pause.class);
    flow.back(Pause.class);
    flow.reset(Pause.class, Title.class);
  }

  @Test
  void theFirstSceneALaterOneAndAnOverlayArriveAlike() {
    flow.scene(Pause.class).overlay();
    for (String scene : List.of("Title", "Level", "Pause")) {
      script.on(scene + ".prepare", unused -> {});
    }
    game = HeadlessGame.start(flow, options);
    game.step();
    go("toLevel");
    go("toPause");

    List<String> calls = script.takeAll();
    for (String scene : List.of("Title.", "Level.", "Pause.")) {
      assertThat(
              calls.stream()
                  .filter(call -> call.startsWith(scene))
                  .map(call -> call.substring(scene.length()))
                  .limit(5)
                  .toList())
          .containsExactly("new", "prepare", "load", "resize", "show")
          .inOrder();
    }
  }

  @Test
  void theOldSceneIsFreedBeforeTheNewOneIsMade() {
    script.on("Title.load", title -> title.scope().own(() -> script.note("freed")));
    start();
    go("toLevel");
    assertThat(script.take())
        .containsExactly(
            "Title.hide",
            "Title.unload",
            "freed",
            "Level.new",
            "Level.load",
            "Level.resize",
            "Level.show")
        .inOrder();
  }

  @Test
  void aPushOnlyHides_andBackShowsAgain() {
    start();
    go("toLevel");
    Puppet level = top();
    assertThat(level.arrival.previous()).hasValue(Title.class);
    assertThat(level.arrival.isReturn()).isFalse();
    script.takeAll();
    go("toPause");
    go("back");
    assertThat(script.take())
        .containsExactly(
            "Level.hide",
            "Pause.new",
            "Pause.load",
            "Pause.resize",
            "Pause.show",
            "Pause.hide",
            "Pause.unload",
            "Level.show")
        .inOrder();
    assertThat(level.arrival.previous()).hasValue(Pause.class);
    assertThat(level.arrival.isReturn()).isTrue();
  }

  @Test
  void aResetUnloadsTopFirst() {
    start();
    go("toLevel");
    go("toPause");
    script.takeAll();
    go("toTitle");
    assertThat(script.take().subList(0, 4))
        .containsExactly("Pause.hide", "Pause.unload", "Level.unload", "Title.new")
        .inOrder();
  }

  @Test
  void aCoveredSceneIsNeitherUpdatedNorDrawn() {
    assertThat(aFrameUnderThePause())
        .containsExactly("Pause.input", "Pause.fixedUpdate", "Pause.update", "Pause.render")
        .inOrder();
  }

  @Test
  void anOverlayIsDrawnOverTheSceneBelow() {
    flow.scene(Pause.class).overlay();
    assertThat(aFrameUnderThePause())
        .containsExactly(
            "Pause.input", "Pause.fixedUpdate", "Pause.update", "Level.render", "Pause.render")
        .inOrder();
  }

  @Test
  void updateBelowGivesTimeButNoInput() {
    flow.scene(Pause.class).updateBelow();
    script.on("Level.update", level -> assertThat(level.input.down(Key.A)).isFalse());
    assertThat(aFrameUnderThePause())
        .containsExactly(
            "Pause.input",
            "Level.fixedUpdate",
            "Level.update",
            "Pause.fixedUpdate",
            "Pause.update",
            "Pause.render")
        .inOrder();
  }

  @Test
  void aRetainedSceneIsReusedForEqualArguments_andReloadedForOthers() {
    flow.scene(Level.class).retain();
    flow.replace(Level.class, Title.class);
    start();
    go("toLevel", 1);
    Puppet level = top();
    go("toTitle");
    go("toLevel", 1);
    assertThat(top()).isSameInstanceAs(level);
    assertThat(script.take()).doesNotContain("Level.unload");

    go("toTitle");
    go("toLevel", 2);
    assertThat(script.take()).containsAtLeast("Level.unload", "Level.new").inOrder();
    go("toTitle");
    game.close();
    assertThat(script.take()).containsAtLeast("Title.unload", "Level.unload").inOrder();
  }

  @Test
  void eachOpenerOfAStackedDialogGetsItsOwnResultOnce() {
    flow.scene(Dialog.class).result("java.lang.String");
    flow.push(Title.class, Dialog.class);
    flow.push(Dialog.class, Dialog.class);
    flow.back(Dialog.class);
    start();
    top().visit.<String>requestResult("toDialog", result -> script.note("outer " + result));
    game.settle();
    Puppet lower = top();
    lower.visit.<String>requestResult("toDialog", result -> script.note("inner " + result));
    game.settle();
    assertThat(top()).isNotSameInstanceAs(lower);
    script.takeAll();

    go("back", "yes");
    go("back");
    assertThat(script.take())
        .containsExactly(
            "Dialog.hide",
            "Dialog.unload",
            "Dialog.show",
            "inner Optional[yes]",
            "Dialog.hide",
            "Dialog.unload",
            "Title.show",
            "outer Optional.empty")
        .inOrder();
  }

  @Test
  void aReplacementAnswersForThePushedScene_andTheCallbackMayRequest() {
    flow.scene(Dialog.class).result("java.lang.String");
    flow.scene(Pause.class).result("java.lang.String");
    flow.push(Title.class, Dialog.class);
    flow.replace(Dialog.class, Pause.class);
    start();
    Puppet title = top();
    title.visit.<String>requestResult(
        "toDialog", result -> title.go("toLevel", result.orElseThrow()));
    game.settle();
    go("toPause");
    go("back", "hard");
    assertThat(game.current(Level.class).visit.<String>argument(0)).isEqualTo("hard");
  }

  private List<String> aFrameUnderThePause() {
    start();
    go("toLevel");
    go("toPause");
    script.takeAll();
    game.hold(Key.A);
    game.step();
    return script.takeAll();
  }
}

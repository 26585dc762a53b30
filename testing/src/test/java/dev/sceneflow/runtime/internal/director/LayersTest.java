package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.input.MouseButton;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Gate;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Hud;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Match;
import dev.sceneflow.runtime.support.Puppet.Music;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.Puppet.Toasts;
import dev.sceneflow.runtime.testing.Drawn;
import dev.sceneflow.runtime.testing.HeadlessGame;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class LayersTest extends FlowFixture {
  private static final String MATCH = Match.class.getCanonicalName();

  @BeforeEach
  void declare() {
    flow.layer(Toasts.class, layer -> layer.withOrder(1));
    flow.layer(Music.class, layer -> layer);
    flow.layer(Hud.class, layer -> layer.within(MATCH).withOrder(5));
    flow.group(Match.class, GroupInfo.named(MATCH));
    flow.scene(Level.class).group(MATCH);
    flow.scene(Dialog.class).group(MATCH).overlay();
    flow.scene(Pause.class).overlay();
    flow.replace(Title.class, Level.class);
    flow.replace(Level.class, Level.class);
    flow.push(Level.class, Pause.class);
    flow.push(Level.class, Dialog.class);
    flow.reset(Level.class, Title.class);
  }

  @Test
  void gameWideLayersLoadFirstInTheirOrder_andUnloadLast() {
    game = HeadlessGame.start(flow, options);
    assertThat(script.take())
        .containsExactly(
            "Music.new",
            "Music.load",
            "Music.resize",
            "Toasts.new",
            "Toasts.load",
            "Toasts.resize",
            "Title.new",
            "Title.load",
            "Title.resize",
            "Title.show")
        .inOrder();

    game.close();
    assertThat(script.take())
        .containsExactly("Title.hide", "Title.unload", "Toasts.unload", "Music.unload")
        .inOrder();
  }

  @Test
  void aGroupsLayerLivesInsideTheGroupsLife() {
    start();
    go("toLevel");
    assertThat(script.take())
        .containsAtLeast("Match.load", "Hud.new", "Hud.load", "Level.new")
        .inOrder();
    Hud hud = game.layer(Hud.class);

    go("toLevel");
    assertThat(top().visit.layer(Hud.class)).isSameInstanceAs(hud);
    assertThat(hud.visit.group(Match.class)).isSameInstanceAs(game.group(Match.class));
    assertThat(hud.visit.layer(Toasts.class)).isSameInstanceAs(game.layer(Toasts.class));
    script.take();

    go("toTitle");
    assertThat(script.take())
        .containsAtLeast("Level.unload", "Hud.unload", "Match.unload")
        .inOrder();
    assertThat(assertThrows(AssertionError.class, () -> game.layer(Hud.class)))
        .hasMessageThat()
        .startsWith("Expected the layer Hud to be alive.");
  }

  @Test
  void aGameWideLayerRunsInEveryFrameOfAFadeAndOfATwoSecondLoad() {
    Gate gate = new Gate();
    script.on("Level.prepare", level -> gate.pass());
    script.on(
        "Music.load",
        music -> music.scope().every(Duration.ofMillis(500), () -> script.note("beat")));
    start();
    top().go("toLevel");

    List<String> calls = new ArrayList<>();
    for (int frame = 0; frame < 180; frame++) {
      if (frame == 135) {
        assertThat(game.stack()).isEmpty();
        gate.open();
      }
      if (frame < 135) {
        game.step();
      } else {
        game.advance(Duration.ofNanos(16_666_667));
      }
      List<String> inFrame = script.takeAll();
      assertThat(inFrame).containsAtLeast("Music.update", "Music.render").inOrder();
      calls.addAll(inFrame);
    }

    assertThat(game.stack()).containsExactly(Level.class);
    assertThat(Collections.frequency(calls, "Music.update")).isEqualTo(180);
    assertThat(Collections.frequency(calls, "beat")).isEqualTo(6);
  }

  @Test
  void aGameWideLayerIsDrawnOverAFade_andAGroupsLayerUnderIt() {
    script.on("Toasts.render", toasts -> toasts.canvas.text("toast", 0, 0));
    script.on("Hud.render", hud -> hud.canvas.text("hud", 0, 0));
    start();
    go("toLevel");

    top().go("toTitle");
    step(3);

    assertThat(game.drawn().stream().map(Drawn::content))
        .containsExactly("hud", "", "toast")
        .inOrder();
  }

  @ParameterizedTest
  @ValueSource(strings = {"Pause", "Dialog"})
  void aGroupsLayerIsDrawnOnce_underAnOverlay(String overlay) {
    start();
    go("toLevel");
    go("to" + overlay);

    assertThat(oneFrame("render"))
        .containsExactly("Level", "Hud", overlay, "Music", "Toasts")
        .inOrder();
  }

  @Test
  void aGroupsLayerIsUpdatedWhenAMemberIs_andHearsOnlyWhenUncovered() {
    flow.back(Pause.class);
    start();
    go("toLevel");
    assertThat(oneFrame("input")).containsExactly("Toasts", "Music", "Hud", "Level").inOrder();

    go("toPause");
    assertThat(oneFrame("update")).containsExactly("Toasts", "Music", "Pause").inOrder();

    go("back");
    go("toDialog");
    assertThat(oneFrame("update")).contains("Hud");
    assertThat(oneFrame("input")).containsExactly("Toasts", "Music", "Dialog").inOrder();
  }

  @Test
  void aGroupsLayerIsNotDrawnWhenNoMemberIs() {
    flow.push(Level.class, Oops.class);
    start();
    go("toLevel");
    go("toOops");

    assertThat(oneFrame("render")).containsExactly("Oops", "Music", "Toasts").inOrder();
  }

  @Test
  void aLayerHearsOfTheSize_andMayVetoClosing() {
    script.on("Music.closeRequest", music -> music.closeRequest.veto());
    start();

    game.resize(640, 480);
    game.step();
    game.requestClose();
    game.step();

    assertThat(game.layer(Music.class).size.width()).isEqualTo(640);
    assertThat(game.isRunning()).isTrue();
  }

  @Test
  void aLayerThatThrowsFailsByName() {
    script.on(
        "Music.update",
        music -> {
          throw new IOException("no device");
        });
    start();

    SceneFailure failure = assertThrows(SceneFailure.class, game::step);

    assertThat(failure).hasMessageThat().contains("Music threw in @OnUpdate");
    assertThat(script.take())
        .containsAtLeast("Title.unload", "Toasts.unload", "Music.unload")
        .inOrder();
  }

  @Test
  void aLayerThatKeepsThrowingRestsWhileTheFailureSceneShows() {
    flow.scene(Oops.class).failure();
    flow.reset(Oops.class, Title.class);
    AtomicBoolean broken = new AtomicBoolean(true);
    script.on(
        "Music.render",
        music -> {
          if (broken.get()) {
            throw new IOException("no device");
          }
        });
    start();
    Music music = game.layer(Music.class);

    step(10);
    assertThat(heard.failures).hasSize(1);
    assertThat(oneFrame("update")).containsExactly("Toasts", "Oops");

    broken.set(false);
    go("toTitle");
    assertThat(oneFrame("update")).containsExactly("Toasts", "Music", "Title");
    assertThat(game.layer(Music.class)).isSameInstanceAs(music);
  }

  @Test
  void aLayerThatFailedToLoadIsLoadedAgainOnTheWayOutOfTheFailureScene() {
    flow.scene(Oops.class).failure();
    flow.reset(Oops.class, Title.class);
    AtomicBoolean broken = new AtomicBoolean(true);
    script.on(
        "Music.load",
        music -> {
          music.scope().own(() -> script.note("freed"));
          if (broken.getAndSet(false)) {
            throw new IOException("no device");
          }
        });

    game = HeadlessGame.start(flow, options);
    assertThat(game.stack()).containsExactly(Oops.class);
    assertThat(script.take()).containsAtLeast("Music.load", "freed", "Oops.new").inOrder();

    go("toTitle");
    assertThat(oneFrame("render")).containsExactly("Title", "Music", "Toasts").inOrder();
  }

  @Test
  void theLayersAfterOneThatFailedToLoadAreThereForTheFailureScene() {
    failMusicsLoad();
    script.on("Oops.new", oops -> oops.visit.layer(Toasts.class));

    game = HeadlessGame.start(flow, options);

    assertThat(oneFrame("render")).containsExactly("Oops", "Toasts").inOrder();
  }

  @Test
  void butForThoseThatAskForIt() {
    failMusicsLoad();
    script.on("Toasts.new", toasts -> toasts.visit.layer(Music.class));
    script.on(
        "Oops.new", oops -> script.note("shows " + oops.visit.failure().scene().getSimpleName()));

    game = HeadlessGame.start(flow, options);

    assertThat(script.take()).contains("shows Music");
    assertThat(oneFrame("render")).containsExactly("Oops");
  }

  @Test
  void aFailureSceneThatAsksForItEndsTheGame_andTheCauseIsKept() {
    failMusicsLoad();
    script.on("Oops.new", oops -> oops.visit.layer(Music.class));

    SceneFailure failure =
        assertThrows(SceneFailure.class, () -> HeadlessGame.start(flow, options));

    assertThat(failure.getSuppressed()[0]).hasCauseThat().hasMessageThat().isEqualTo("no device");
  }

  @ParameterizedTest
  @ValueSource(strings = {"toPause", "toDialog"})
  void aCoveredLayersButtonIsLeft_andItsPressIsDropped(String overlay) {
    flow.back(Pause.class);
    flow.back(Dialog.class);
    List<String> reactions = new ArrayList<>();
    script.on(
        "Hud.load",
        hud ->
            hud.scope()
                .root()
                .add(ShapeNode.rect(50, 50))
                .onLeave(() -> reactions.add("leave"))
                .onClick(() -> reactions.add("click")));
    start();
    go("toLevel");
    game.movePointer(10, 10);
    game.post(new InputEvent.Pressed(MouseButton.LEFT));
    game.step();

    go(overlay);
    game.post(new InputEvent.Released(MouseButton.LEFT));
    game.step();
    go("back");
    game.step();

    assertThat(reactions).containsExactly("leave");
  }

  @Test
  void aLayerOfTheFailureScenesOwnGroupEndsTheGame() {
    flow.scene(Oops.class).failure().group(MATCH);
    script.on(
        "Hud.update",
        hud -> {
          throw new IOException("always");
        });
    start();
    top().go("toLevel");

    assertThrows(SceneFailure.class, () -> step(60));

    assertThat(heard.failures).hasSize(2);
  }

  @Test
  void aLayerCannotCaptureThePointer() {
    start();

    assertThat(
            assertThrows(
                IllegalStateException.class,
                () -> game.layer(Music.class).scope().capturePointer(true)))
        .hasMessageThat()
        .contains("Music is a layer");
  }

  /** Those whose hook ran in a frame with one event, in order. */
  private List<String> oneFrame(String hook) {
    script.takeAll();
    game.scroll(0, 1);
    game.step();
    return script.takeAll().stream()
        .filter(call -> call.endsWith("." + hook))
        .map(call -> call.substring(0, call.indexOf('.')))
        .toList();
  }

  private void failMusicsLoad() {
    flow.scene(Oops.class).failure();
    script.on(
        "Music.load",
        music -> {
          throw new IOException("no device");
        });
  }
}

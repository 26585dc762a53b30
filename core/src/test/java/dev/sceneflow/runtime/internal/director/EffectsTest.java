package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.annotations.Easing;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.support.HostFixture;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.util.List;
import org.junit.jupiter.api.Test;

final class EffectsTest extends HostFixture {
  @Test
  void aReplaceFadesByDefault_andLoadsBehindBlack() {
    flow.replace(Title.class, Level.class).effectMillis(400).easing(Easing.LINEAR);
    start(800, 600);
    top.go("toLevel");
    frames(3, 0.1);
    frames(3, 0.1);
    assertThat(effects())
        .containsExactly(
            "clear 0",
            "clear 128",
            "Title.unload",
            "Level.load",
            "clear 255",
            "clear 234",
            "clear 106")
        .inOrder();
  }

  @Test
  void aPushCutsByDefault() {
    flow.push(Title.class, Pause.class);
    start(800, 600);
    top.go("toPause");
    director.frame(0);
    assertThat(effects()).containsExactly("Pause.load");
  }

  @Test
  void aTwoImageEffectUsesASnapshot_andGoingBackReversesIt() {
    flow.push(Title.class, Pause.class).effect(Effect.WIPE).effectMillis(200).easing(Easing.LINEAR);
    flow.back(Pause.class);
    start(800, 600);
    top.go("toPause");
    frames(5, 0.1);
    assertThat(effects())
        .containsExactly("snapshot", "Pause.load", "WIPE 0", "WIPE 8", "WIPE 58", "drop")
        .inOrder();
    top.go("back");
    frames(2, 0.1);
    assertThat(effects())
        .containsExactly("snapshot", "Pause.unload", "WIPE reversed 0", "WIPE reversed 8")
        .inOrder();
  }

  @Test
  void oneSwitchTurnsEffectsIntoCuts() {
    flow.replace(Title.class, Level.class).effect(Effect.IRIS);
    options = options.withoutEffects();
    start(800, 600);
    top.go("toLevel");
    director.frame(0);
    assertThat(effects()).containsExactly("Title.unload", "Level.load").inOrder();
  }

  @Test
  void noSceneGetsInputDuringAnEffect() {
    flow.replace(Title.class, Level.class).effectMillis(400);
    start(800, 600);
    top.go("toLevel");
    for (int frame = 0; frame < 20; frame++) {
      director.post(new InputEvent.Typed("a"));
      director.frame(1 / 60.0);
    }
    List<String> calls = script.takeAll();
    assertThat(calls).containsAtLeast("Title.update", "Level.update");
    assertThat(calls).containsNoneOf("Title.input", "Level.input");
  }

  @Test
  void aTenSecondLoadIsNotGameTime_soTheFadeInPlaysWhole() {
    flow.replace(Title.class, Level.class).effectMillis(400).easing(Easing.LINEAR);
    start(800, 600);
    top.go("toLevel");
    frames(3, 0.1);
    script.takeAll();
    director.frame(10);
    assertThat(effects()).containsExactly("clear 234");
    assertThat(top.seconds).isWithin(1e-4f).of(1 / 60f);
  }

  private List<String> effects() {
    return script.take().stream()
        .filter(call -> !call.contains(".") || call.endsWith("load"))
        .toList();
  }
}

package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.input.Action;
import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Gate;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Title;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The game's code that is no hook fails like one. */
final class UserCodeTest extends FlowFixture {
  private final Error cause = new Error("broken");

  @BeforeEach
  void declare() {
    flow.scene(Oops.class).failure();
    flow.replace(Level.class, Title.class);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void theEqualsOfARetainedScenesArgument(boolean preload) {
    flow.scene(Level.class).retain();
    TransitionInfo.Builder toLevel = flow.replace(Title.class, Level.class);
    if (preload) {
      toLevel.preload();
    }
    start();
    go("toLevel", new Touchy());
    go("toTitle");
    script.takeAll();

    go("toLevel", new Touchy());

    assertFailed("Level threw in the equals() of an argument, during Title.toLevel");
    assertThat(script.take().stream().filter(call -> call.startsWith("Level.")).toList())
        .containsExactly("Level.unload");
  }

  @Test
  void theConditionOfWithoutEffectsWhen() {
    flow.replace(Title.class, Level.class);
    options = options.withoutEffectsWhen(this::fail);
    start();

    go("toLevel");

    assertFailed("Title threw in the condition of withoutEffectsWhen, during Title.toLevel");
    assertThat(script.take()).contains("Title.unload");
  }

  @Test
  void theLoadingIndicator() {
    flow.replace(Title.class, Level.class);
    Gate gate = new Gate();
    script.on("Level.new", level -> level.scope().own(gate::open));
    script.on("Level.prepare", level -> gate.pass());
    options = options.withoutEffects().withLoadingIndicator((canvas, progress, seconds) -> fail());
    start();

    top().go("toLevel");
    step(40);

    assertFailed("Level threw in the loading indicator");
  }

  @Test
  void theHashCodeOfAnAction() {
    Touchy action = new Touchy();
    action.calm = true;
    script.on("Title.load", title -> title.scope().controls(new Controls().bind(action, Key.A)));
    start();
    action.calm = false;

    game.press(Key.A);
    game.settle();

    assertFailed("Title threw in an action of its controls");
  }

  @Test
  void theMessageOfAnException() {
    class Speechless extends Exception {
      private static final long serialVersionUID = 1;

      @Override
      public String getMessage() {
        throw new IllegalStateException();
      }
    }
    script.on(
        "Title.update",
        title -> {
          throw new Speechless();
        });
    start();

    step(2);

    assertThat(game.stack()).containsExactly(Oops.class);
    assertThat(heard.failures.get(0)).hasMessageThat().endsWith("Speechless");
  }

  private void assertFailed(String headline) {
    assertThat(game.stack()).containsExactly(Oops.class);
    assertThat(heard.failures).hasSize(1);
    assertThat(heard.failures.get(0)).hasMessageThat().startsWith(headline);
    assertThat(heard.failures.get(0)).hasCauseThat().isSameInstanceAs(cause);
  }

  private boolean fail() {
    throw cause;
  }

  private final class Touchy implements Action {
    boolean calm;

    @Override
    public boolean equals(Object other) {
      return calm ? this == other : fail();
    }

    @Override
    public int hashCode() {
      return calm || fail() ? 1 : 0;
    }
  }
}

package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.spi.Parameter;
import dev.sceneflow.runtime.spi.Wiring;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.testing.HeadlessGame;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

final class StartTest extends FlowFixture {
  private final List<String> made = new ArrayList<>();

  @BeforeEach
  void declare() {
    flow.replace(Title.class, Level.class);
    flow.push(Level.class, Pause.class);
    flow.push(Pause.class, Dialog.class);
    flow.back(Pause.class);
    flow.parameters(
        Level.class, Parameter.of("enemies", List.class), Parameter.of("map", String.class));
    flow.parameters(Pause.class, Parameter.of("page", int.class));
    script.on(
        "Level.new",
        level -> made.add(level.visit.<Object>argument(0) + " " + level.visit.<Object>argument(1)));
    script.on("Pause.new", pause -> made.add("page " + pause.visit.<Object>argument(0)));
  }

  @Test
  void aSceneBeneathGetsWhatAnEarlierCallGaveAndTheRestIsMadeUp() {
    Wiring wiring =
        flow.wiring()
            .startAt(flow.name(Level.class), List.of(), "old.map")
            .startAt(flow.name(Level.class), List.of("bat"), "cave.map")
            .startAt(flow.name(Dialog.class));

    game = HeadlessGame.start(() -> wiring);

    assertThat(game.stack()).containsExactly(Level.class, Pause.class, Dialog.class).inOrder();
    assertThat(made).containsExactly("[bat] cave.map", "page 1").inOrder();
  }

  @Test
  void aSceneThatIsNotBeneathIsLeftOut() {
    Wiring wiring =
        flow.wiring().startAt(flow.name(Pause.class), 2).startAt(flow.name(Title.class));

    game = HeadlessGame.start(() -> wiring);

    assertThat(game.stack()).containsExactly(Title.class);
  }

  @Test
  void whatCannotBeMadeUpNamesTheFix() {
    Wiring wiring = flow.wiring().startAt(flow.name(Pause.class), 2);

    assertThat(assertThrows(IllegalArgumentException.class, () -> HeadlessGame.start(() -> wiring)))
        .hasMessageThat()
        .containsMatch("\"enemies\" of Level.* first, with startAtLevel\\(...\\)");
  }
}

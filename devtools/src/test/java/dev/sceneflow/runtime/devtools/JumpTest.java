package dev.sceneflow.runtime.devtools;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.devtools.launch.Launch;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.spi.Parameter;
import dev.sceneflow.runtime.spi.Wiring;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class JumpTest extends DevelopmentFixture {
  private final List<String> levels = new ArrayList<>();

  @BeforeEach
  void declare() {
    flow.replace(Title.class, Level.class);
    flow.push(Level.class, Pause.class);
    flow.push(Pause.class, Dialog.class);
    flow.back(Pause.class);
    flow.parameters(
        Level.class,
        Parameter.of("number", int.class),
        Parameter.ofEnum("unit", TimeUnit.class, TimeUnit.values()));
    script.on(
        "Level.new",
        level ->
            levels.add(level.visit.<Object>argument(0) + " " + level.visit.<Object>argument(1)));
  }

  @Test
  void byKeyboardWithEditedArguments() {
    start();
    press(Key.F12);
    type("lev");
    press(Key.TAB);
    type("4");
    type("29");
    press(Key.BACKSPACE, Key.TAB, Key.LEFT, Key.ENTER);

    assertThat(levels).containsExactly("42 DAYS");
    assertThat(screen.drawn()).isEmpty();
  }

  @Test
  void byMouseOntoTheShortestStack() {
    start();
    script.takeAll();
    press(Key.F12);
    click(labels("Pause").get(1));
    assertThat(texts()).contains("above Level");
    click(labels("Jump (Enter)").get(0));

    assertThat(script.take())
        .containsAtLeast("Title.unload", "Level.load", "Level.hide", "Pause.load")
        .inOrder();
    go("back");
    assertThat(top.name()).isEqualTo("Level");
  }

  @Test
  void aSceneBeneathGetsItsLastArgumentsOrThoseJustEdited() {
    start();
    go("toLevel", 7, TimeUnit.HOURS);
    jumpTo("pause");
    press(Key.F12, Key.UP, Key.TAB);
    type("8");
    press(Key.DOWN, Key.ENTER);

    assertThat(levels).containsExactly("7 HOURS", "7 HOURS", "8 HOURS").inOrder();
    assertThat(top.name()).isEqualTo("Pause");
  }

  @Test
  void aWrongArgumentIsShownAndNothingChanges() {
    start();
    press(Key.F12);
    type("lev");
    press(Key.TAB);
    type("many");
    press(Key.ENTER);

    assertThat(allText())
        .contains("\"number\" must be a whole number that fits an int, but is \"many\".");
    assertThat(top.name()).isEqualTo("Title");
  }

  @Test
  void aNameThatMatchesNothingGoesNowhere() {
    start();
    script.takeAll();
    jumpTo("nowhere");

    assertThat(texts()).contains("No scene matches");
    assertThat(script.take()).isEmpty();
  }

  @Test
  void whatTextCannotMakeIsTakenFromTheLastVisit() {
    flow.parameters(Dialog.class, Parameter.of("owner", List.class));
    start();
    jumpTo("dialog");
    assertThat(allText()).contains("No value can be made up for \"owner\"");

    press(Key.ESCAPE);
    jumpTo("pause");
    go("toDialog", List.of("kept"));
    Puppet first = top;
    jumpTo("dialog");
    assertThat(top).isNotSameInstanceAs(first);
    assertThat(top.visit.<Object>argument(0)).isEqualTo(List.of("kept"));
  }

  @Test
  void aRecordIsAsLastTimeUntilAComponentIsEdited() {
    flow.parameters(
        Dialog.class,
        Parameter.ofRecord(
            "at", At.class, parts -> new At((int) parts[0]), Parameter.of("x", int.class)));
    start();
    jumpTo("pause");
    go("toDialog", new At(5));
    jumpTo("dialog");
    assertThat(top.visit.<At>argument(0)).isEqualTo(new At(5));

    press(Key.F12, Key.TAB);
    assertThat(texts()).containsAtLeast("at.x", "as last time");
    type("6");
    press(Key.ENTER);
    assertThat(top.visit.<At>argument(0)).isEqualTo(new At(6));
  }

  @Test
  void aRecordThatCanBeTakenApartShowsItsComponents() {
    flow.parameters(
        Dialog.class,
        Parameter.ofRecord(
            "span",
            Span.class,
            parts -> new Span((int) parts[0], (int) parts[1]),
            span -> new Object[] {span.from(), span.to()},
            Parameter.of("from", int.class),
            Parameter.of("to", int.class)));
    start();
    jumpTo("pause");
    go("toDialog", new Span(55, 77));
    press(Key.F12, Key.TAB);
    assertThat(texts()).containsAtLeast("Dialog((55, 77))", "span.from", "55", "span.to", "77");

    type("6");
    press(Key.ENTER);
    assertThat(top.visit.<Span>argument(0)).isEqualTo(new Span(6, 77));
  }

  @Test
  void aLaunchKeepsWhatTheCodeGaveASceneBeneath(@TempDir Path folder) {
    Launch launch =
        new Launch(new Properties(), folder, new PrintStream(new ByteArrayOutputStream()));
    Wiring inCode = flow.wiring().startAt(flow.name(Level.class), 9, TimeUnit.DAYS);
    start(launch.resolve(() -> inCode, "--scene", "Pause").orElseThrow());

    assertThat(levels).containsExactly("9 DAYS");
    assertThat(top.name()).isEqualTo("Pause");
  }

  @Test
  void aLaunchGivesTheScenesBeneathTheirArguments(@TempDir Path folder) {
    Launch launch =
        new Launch(new Properties(), folder, new PrintStream(new ByteArrayOutputStream()));
    start(launch.resolve(flow, "--scene", "Dialog", "--arg", "level.number=3").orElseThrow());

    assertThat(levels).containsExactly("3 NANOSECONDS");
    assertThat(script.take()).containsAtLeast("Level.load", "Pause.load", "Dialog.load").inOrder();
  }

  private void jumpTo(String scene) {
    press(Key.F12);
    type(scene);
    press(Key.ENTER);
  }

  private record At(int x) {}

  private record Span(int from, int to) {}
}

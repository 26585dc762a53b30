package dev.sceneflow.runtime.devtools.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.model.internal.Names;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import dev.sceneflow.runtime.spi.Parameter;
import dev.sceneflow.runtime.spi.Registry;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.TestFlow;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A game of Title, Level(int number), Pause above it, and a Dialog with every kind of argument. */
abstract class LaunchFixture {
  final TestFlow flow = new TestFlow();
  final Properties system = new Properties();
  final ByteArrayOutputStream out = new ByteArrayOutputStream();
  @TempDir Path folder;

  @BeforeEach
  final void declare() {
    flow.replace(Title.class, Level.class);
    flow.push(Level.class, Pause.class);
    flow.parameters(Level.class, Parameter.of("number", int.class));
    flow.parameters(
        Dialog.class,
        Parameter.of("text", String.class),
        Parameter.ofEnum("mood", Mood.class, Mood.values()),
        Parameter.ofRecord(
            "at",
            At.class,
            parts -> new At((float) parts[0], (boolean) parts[1]),
            Parameter.of("x", float.class),
            Parameter.of("onTop", boolean.class)));
  }

  final Optional<Registry> resolve(String... args) {
    return new Launch(system, folder, new PrintStream(out, true, UTF_8)).resolve(flow, args);
  }

  /** Reads like {@code Level[3]}. */
  final String start(String... args) {
    return StackDescription.chosenIn(resolve(args).orElseThrow().wiring())
        .top()
        .map(start -> Names.simple(start.scene()) + start.arguments())
        .orElse("as usual");
  }

  final String error(String... args) {
    return assertThrows(IllegalArgumentException.class, () -> resolve(args)).getMessage();
  }

  final void file(String text) throws IOException {
    file(text, UTF_8);
  }

  final void file(String text, Charset charset) throws IOException {
    Files.writeString(folder.resolve("sceneflow.properties"), text, charset);
  }

  enum Mood {
    CALM,
    VERY_CROSS
  }

  record At(float x, boolean onTop) {}
}

package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.StubSurface;
import dev.sceneflow.runtime.support.TestFlow;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

/**
 * The core where there is neither a {@code System.Logger} nor a flight recorder, as on Android, nor
 * any tool.
 */
final class BarePlatformTest {
  @Test
  void aGamePlaysAndItsLogGoesToTheStandardError() throws Exception {
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    PrintStream standardError = System.err;
    try (BareLoader bare = new BareLoader()) {
      Callable<?> game =
          (Callable<?>) bare.loadClass(FailingGame.class.getName()).getConstructor().newInstance();
      System.setErr(new PrintStream(log, true, UTF_8));

      assertThat((List<?>) game.call()).containsAtLeast("Title.unload", "Oops.show").inOrder();
      assertThat(bare.refused)
          .containsAtLeast("java.lang.System$Logger$Level", "jdk.jfr.FlightRecorder");
    } finally {
      System.setErr(standardError);
    }
    assertThat(log.toString(UTF_8))
        .startsWith("dev.sceneflow ERROR: Showing Oops, since a scene threw.");
    assertThat(log.toString(UTF_8)).contains("Caused by: java.io.IOException: broken");
  }

  @Test
  void developmentModeNamesTheJarThatItNeeds() {
    TestFlow flow = new TestFlow();
    GameOptions options = GameOptions.defaults().withDevelopmentMode(true);

    assertThat(
            assertThrows(
                IllegalStateException.class,
                () -> Director.start(flow, new StubSurface(flow.script), options)))
        .hasMessageThat()
        .contains("sceneflow-devtools");
    // The refusal has not left the registry playing.
    Director.start(flow, new StubSurface(flow.script), GameOptions.defaults()).close();
  }

  public static final class FailingGame implements Callable<List<String>> {
    @Override
    public List<String> call() {
      TestFlow flow = new TestFlow();
      flow.scene(Puppet.Oops.class).failure();
      flow.script.on(
          "Title.update",
          title -> {
            throw new IOException("broken");
          });
      try (Director director =
          Director.start(flow, new StubSurface(flow.script), GameOptions.defaults())) {
        director.resize(100, 100, 1);
        director.frame(0);
        director.frame(0);
      }
      return flow.script.take();
    }
  }

  private static final class BareLoader extends URLClassLoader {
    final Set<String> refused = new HashSet<>();

    BareLoader() throws IOException {
      super(new URL[0], getPlatformClassLoader());
      for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
        addURL(Path.of(entry).toUri().toURL());
      }
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (name.startsWith("jdk.jfr.") || name.startsWith("java.lang.System$Logger")) {
        refused.add(name);
        throw new ClassNotFoundException(name);
      }
      return super.loadClass(name, resolve);
    }
  }
}

package dev.sceneflow.runtime.devtools;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.devtools.launch.Launch;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.spi.Parameter;
import dev.sceneflow.runtime.spi.Wiring;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The tools give a scene an entrance that its place really has. */
final class EntranceTest extends DevelopmentFixture {
  private final List<String> entered = new ArrayList<>();

  @TempDir Path folder;

  @BeforeEach
  void declare() throws IOException {
    Map<String, URL> files =
        Map.of(
            "world/TOWN.json",
                file(
                    "{objects: [{id: 'well', position: [0, 0]}], triggers: [{center: [1, 1], size: [1, 1], transition: 'toLevel', args: {place: 'cave', at: 'rope'}}]}"),
            "world/CAVE.json",
                file("{objects: [{id: 'bat', position: [0, 0]}, {id: 'rope', position: [0, 0]}]}"));
    script.resources = files::get;
    flow.scene(Level.class).definitions("world");
    flow.parameters(
        Level.class,
        Parameter.ofEnum("place", Place.class, Place.values()),
        Parameter.ofEntrance("at", "place"));
    flow.replace(Title.class, Level.class);
    flow.replace(Level.class, Level.class);
    flow.push(Level.class, Pause.class);
    script.on(
        "Level.new",
        level ->
            entered.add(level.visit.<Object>argument(0) + " " + level.visit.<Object>argument(1)));
  }

  @Test
  void onTheCommandLineItMayBeLeftOut() {
    Launch launch =
        new Launch(new Properties(), folder, new PrintStream(new ByteArrayOutputStream()));
    start(launch.resolve(flow, "--scene", "Level", "--arg", "place=cave").orElseThrow());

    assertThat(entered).containsExactly("CAVE rope");
  }

  @Test
  void aSceneBeneathTheStartGetsOne() {
    Wiring pause = flow.wiring().startAt(flow.name(Pause.class));
    start(() -> pause);

    assertThat(entered).containsExactly("TOWN well");
  }

  @Test
  void inTheInspectorItFollowsThePlace_andOffersThatPlacesObjects() {
    start();
    press(Key.F12);
    type("lev");
    assertThat(texts()).contains("well");
    press(Key.TAB, Key.RIGHT);
    assertThat(texts()).contains("rope");
    press(Key.TAB, Key.RIGHT, Key.ENTER);

    assertThat(entered).containsExactly("CAVE bat");
  }

  private URL file(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "place", ".json"), text).toUri().toURL();
  }

  private enum Place implements DefinitionKey {
    TOWN,
    CAVE;

    @Override
    public String placeName() {
      return name();
    }

    @Override
    public String resource() {
      return "world/" + name() + ".json";
    }
  }
}

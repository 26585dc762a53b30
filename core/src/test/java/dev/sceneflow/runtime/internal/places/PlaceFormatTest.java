package dev.sceneflow.runtime.internal.places;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.spi.Wiring;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.TestFlow;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class PlaceFormatTest {
  @Test
  void anotherFormatCanSupplyPlacesFromSeveralFiles(@TempDir Path classes) throws IOException {
    Files.createDirectories(classes.resolve("maps"));
    Files.writeString(classes.resolve("maps/cave.link"), "shared.json");
    Files.writeString(classes.resolve("shared.json"), "{objects: [{id: 'bat', position: [3, 4]}]}");
    TestFlow flow = new TestFlow();
    flow.scene(Level.class).definitions("maps");
    try (URLClassLoader classPath = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      flow.script.resources = classPath::getResource;
      Wiring wiring = flow.wiring();
      Places places = new Places(wiring, scene -> new Links(), PlaceFile::packaged);

      SceneContent cave =
          places.open(
              wiring.scene(flow.name(Level.class)),
              List.of(new TestPlaces.Key("cave", "maps/cave.link")));

      assertThat(cave.state().definition().name()).isEqualTo("cave");
      assertThat(cave.state().entity("bat").y()).isEqualTo(4f);
    }
  }

  @Test
  void onTheDiskItsOtherFilesAreFoundFromItsOwn(@TempDir Path resources) throws IOException {
    Path cave =
        Files.writeString(
            Files.createDirectories(resources.resolve("maps")).resolve("cave.link"), "shared.json");
    Files.writeString(resources.resolve("shared.json"), "{name: 'Shared'}");

    DefinitionFile content =
        new Links()
            .read(
                "maps/cave.link",
                PlaceFormat.Resources.around(cave, "maps/cave.link"),
                new Faults());

    assertThat(content.name()).isEqualTo("Shared");
  }

  /** Each file holds the path of the one that has the place. */
  private static final class Links implements PlaceFormat {
    @Override
    public Optional<String> placeIn(String fileName) {
      return Optional.of(fileName.replace(".link", ""));
    }

    @Override
    public DefinitionFile read(String resource, Resources resources, Faults faults)
        throws IOException {
      try (InputStream link = resources.open(resource)) {
        return JSON.read(new String(link.readAllBytes(), UTF_8), resources, faults);
      }
    }
  }
}

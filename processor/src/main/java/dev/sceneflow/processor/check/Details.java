package dev.sceneflow.processor.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Messages;
import dev.sceneflow.processor.places.PlaceGraph;
import dev.sceneflow.processor.report.SceneDetails;
import dev.sceneflow.processor.report.SourcePosition;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.SceneSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Gathers each scene's summary and position for the reports. A class file has neither, so they are
 * kept beside the reports for a partial compile, where Gradle would delete them from the class
 * output.
 */
final class Details {
  private static final String FILE_NAME = ".scenes";

  private Details() {}

  static Map<String, SceneDetails> gather(
      CompilerEnv env,
      Messages messages,
      FlowSpec flow,
      PlaceGraph places,
      @Nullable Path reportFolder) {
    Map<String, SceneDetails> details = new TreeMap<>();
    if (reportFolder == null) {
      return details;
    }
    Map<String, SceneDetails> earlier = null;
    for (SceneSpec scene : flow.scenes()) {
      SourcePosition position = messages.locate(scene.type().site()).position();
      String summary = Summaries.of(env, scene.name());
      if (position == null && env.javac().isPresent() && !scene.type().external()) {
        earlier = earlier == null ? read(reportFolder) : earlier;
        SceneDetails kept = earlier.get(scene.name());
        position = kept == null ? null : kept.position();
        summary = kept == null ? summary : kept.summary();
      }
      details.put(scene.name(), new SceneDetails(summary, position, places.places(scene.name())));
    }
    write(reportFolder, details);
    return details;
  }

  private static Map<String, SceneDetails> read(Path folder) {
    Map<String, SceneDetails> details = new HashMap<>();
    try {
      for (String line : Files.readAllLines(folder.resolve(FILE_NAME))) {
        String[] fields = line.split("\t", -1);
        if (fields.length == 5) {
          SourcePosition position =
              new SourcePosition(
                  folder.resolve(fields[1]).normalize(),
                  Integer.parseInt(fields[2]),
                  Integer.parseInt(fields[3]));
          details.put(fields[0], new SceneDetails(fields[4], position, List.of()));
        }
      }
      return details;
    } catch (IOException | IllegalArgumentException missingOrDamaged) {
      return Map.of();
    }
  }

  private static void write(Path folder, Map<String, SceneDetails> details) {
    StringBuilder text = new StringBuilder();
    for (Map.Entry<String, SceneDetails> scene : details.entrySet()) {
      SourcePosition position = scene.getValue().position();
      if (position != null && Objects.equals(position.file().getRoot(), folder.getRoot())) {
        text.append(scene.getKey())
            .append('\t')
            .append(folder.relativize(position.file()))
            .append('\t')
            .append(position.line())
            .append('\t')
            .append(position.column())
            .append('\t')
            .append(scene.getValue().summary())
            .append('\n');
      }
    }
    try {
      Files.createDirectories(folder);
      Files.write(folder.resolve(FILE_NAME), text.toString().getBytes(UTF_8));
    } catch (IOException unwritable) {
      // The reports are about to fail in the same way, and will say so.
    }
  }
}

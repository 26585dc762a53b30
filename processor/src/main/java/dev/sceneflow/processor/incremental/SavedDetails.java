package dev.sceneflow.processor.incremental;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.processor.diagnostic.SourcePosition;
import dev.sceneflow.processor.report.content.SceneDetails;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Keeps each scene's summary and position for a partial compile, since a class file has neither.
 * They are kept beside the reports, because Gradle would delete them from the class output.
 */
public final class SavedDetails {
  private static final String FILE_NAME = ".scenes";

  private SavedDetails() {}

  /** Fills in the details of the {@code unseen} scenes, and saves them all for the next compile. */
  public static void complete(Map<String, SceneDetails> details, Set<String> unseen, Path folder) {
    try {
      for (String line : Files.readAllLines(folder.resolve(FILE_NAME))) {
        String[] fields = line.split("\t", -1);
        if (fields.length == 5 && unseen.contains(fields[0])) {
          Path file = folder.resolve(fields[1]).normalize();
          SourcePosition position =
              new SourcePosition(file, Integer.parseInt(fields[2]), Integer.parseInt(fields[3]));
          details.computeIfPresent(
              fields[0], (scene, known) -> new SceneDetails(fields[4], position, known.places()));
        }
      }
    } catch (IOException | IllegalArgumentException missingOrDamaged) {
      // The reports do without.
    }
    save(details, folder);
  }

  private static void save(Map<String, SceneDetails> details, Path folder) {
    StringBuilder text = new StringBuilder();
    for (Map.Entry<String, SceneDetails> scene : details.entrySet()) {
      SourcePosition at = scene.getValue().position();
      if (at != null && Objects.equals(at.file().getRoot(), folder.getRoot())) {
        String where = folder.relativize(at.file()) + "\t" + at.line() + "\t" + at.column();
        text.append(scene.getKey() + "\t" + where + "\t" + scene.getValue().summary() + "\n");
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

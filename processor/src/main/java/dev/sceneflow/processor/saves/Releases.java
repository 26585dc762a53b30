package dev.sceneflow.processor.saves;

import com.google.common.base.Strings;
import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folder in which a game keeps the saves.json of each release. */
final class Releases {
  private static final Pattern NUMBER = Pattern.compile("\\d+");

  private Releases() {}

  /**
   * By name, oldest first. A release is named by its file: {@code 1.2.json} or {@code
   * 1.2/saves.json}.
   */
  static Map<String, Release> read(Path folder, Consumer<Diagnostic> mistakes) {
    Map<String, Release> releases = new LinkedHashMap<>();
    if (!Files.isDirectory(folder)) {
      mistakes.accept(Mistake.NO_RELEASES.at(null, folder));
      return releases;
    }
    try (Stream<Path> files = Files.walk(folder, 2, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file :
          files
              .filter(each -> isRelease(folder.relativize(each)))
              .sorted(Comparator.comparing(each -> padded(nameOf(folder, each))))
              .toList()) {
        try {
          releases.put(nameOf(folder, file), Release.parse(Files.readAllBytes(file)));
        } catch (FatalFault e) {
          mistakes.accept(
              Mistake.BAD_RELEASE.at(null, file + ":" + e.fault().position(), e.fault().message()));
        }
      }
    } catch (IOException | UncheckedIOException e) {
      mistakes.accept(Mistake.BAD_RELEASE.at(null, folder, "It cannot be read (" + e + ")."));
    }
    return releases;
  }

  /** A release's own folder may hold its other reports too, and a hidden file is some tool's. */
  private static boolean isRelease(Path relative) {
    String name = String.valueOf(relative.getFileName()).toLowerCase(Locale.ROOT);
    return relative.getNameCount() == 1
        ? name.endsWith(".json") && !name.startsWith(".")
        : name.equals("saves.json");
  }

  private static String nameOf(Path folder, Path file) {
    return folder.relativize(file).toString().replaceFirst("(?i)([/\\\\]saves)?\\.json$", "");
  }

  /** Puts 1.9 before 1.10. */
  private static String padded(String name) {
    return NUMBER.matcher(name).replaceAll(number -> Strings.padStart(number.group(), 20, '0'));
  }
}

package dev.sceneflow.benchmarks.harness;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Stream;

/** An installed JDK. */
public record Jdk(int version, Path home) {
  /** The one that runs the benchmarks. */
  public static Jdk current() {
    return new Jdk(Runtime.version().feature(), Path.of(System.getProperty("java.home")));
  }

  /** The current one, and JDK 17 and 25 if they are installed in the same folder. */
  public static List<Jdk> installed() throws IOException {
    Map<Integer, Jdk> found = new TreeMap<>(Map.of(current().version, current()));
    try (Stream<Path> siblings = Files.list(current().home.resolve(".."))) {
      for (Path home : siblings.sorted().toList()) {
        String version = versionOf(home);
        for (int wanted : List.of(17, 25)) {
          if (version.matches("\"" + wanted + "\\b.*")) {
            found.putIfAbsent(wanted, new Jdk(wanted, home));
          }
        }
      }
    }
    return List.copyOf(found.values());
  }

  /** The path of one of its programs. */
  public String tool(String name) {
    return home.resolve("bin").resolve(name).toString();
  }

  private static String versionOf(Path home) throws IOException {
    Properties release = new Properties();
    if (Files.isRegularFile(home.resolve("release"))) {
      try (Reader file = Files.newBufferedReader(home.resolve("release"))) {
        release.load(file);
      }
    }
    return release.getProperty("JAVA_VERSION", "");
  }
}

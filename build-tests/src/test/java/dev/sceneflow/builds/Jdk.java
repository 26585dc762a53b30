package dev.sceneflow.builds;

import dev.sceneflow.runtime.support.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The JDKs that games are built with. */
enum Jdk {
  /** The one that runs these tests. */
  CURRENT,

  /** JDK 25 or later, named by {@code JDK25_HOME} or installed beside the current one. */
  RECENT;

  /** These programs end too soon to repay the optimising compiler. */
  static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  private static final Pattern VERSION = Pattern.compile("JAVA_VERSION=\"(\\d+)");

  Path home() throws IOException {
    Path current = Path.of(System.getProperty("java.home"));
    if (this == CURRENT) {
      return current;
    }
    try (Stream<Path> siblings = Files.list(current.getParent())) {
      Optional<Path> recent =
          Optional.ofNullable(System.getenv("JDK25_HOME"))
              .map(Path::of)
              .or(() -> siblings.sorted().filter(Jdk::isRecent).findFirst());
      Tools.require(recent.isPresent(), "This test needs JDK 25 or later in JDK25_HOME.");
      return recent.orElseThrow();
    }
  }

  Path tool(String name) throws IOException {
    return home().resolve("bin").resolve(name);
  }

  Command java(Path folder) throws IOException {
    return new Command(folder, tool("java")).with(QUICK_START.split(" "));
  }

  Command javac(Path folder) throws IOException {
    return new Command(folder, tool("javac"))
        .with(Stream.of(QUICK_START.split(" ")).map(flag -> "-J" + flag).toList());
  }

  private static boolean isRecent(Path home) {
    Path release = home.resolve("release");
    try {
      Matcher version = VERSION.matcher(Files.exists(release) ? Files.readString(release) : "");
      return version.find() && Integer.parseInt(version.group(1)) >= 25;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

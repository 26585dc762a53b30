package dev.sceneflow.runtime.save;

import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where each desktop system wants a user's data. */
final class UsualFolder {
  private UsualFolder() {}

  static Path of(
      Function<String, @Nullable String> properties,
      Function<String, @Nullable String> environment) {
    String system = String.valueOf(properties.apply("os.name"));
    Path home = Paths.get(String.valueOf(properties.apply("user.home")));
    if (system.startsWith("Mac")) {
      return home.resolve("Library/Application Support");
    }
    boolean windows = system.startsWith("Windows");
    return Optional.ofNullable(environment.apply(windows ? "APPDATA" : "XDG_DATA_HOME"))
        .map(Paths::get)
        .filter(Path::isAbsolute)
        .orElseGet(() -> home.resolve(windows ? "AppData/Roaming" : ".local/share"));
  }
}

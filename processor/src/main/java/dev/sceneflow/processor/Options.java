package dev.sceneflow.processor;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.CheckPolicy;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.report.DiagramFormat;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** The {@code -Asceneflow.*} options. A wrong one is a mistake, and leaves the default in force. */
final class Options {
  private static final String PREFIX = "sceneflow.";
  private static final String CHECK = PREFIX + "check.";
  private static final List<String> NAMES =
      Stream.of(
              "baseline",
              "diagrams",
              "library",
              "package",
              "reports",
              "resources",
              "saves",
              "strict")
          .map(name -> PREFIX + name)
          .toList();

  final List<Diagnostic> mistakes = new ArrayList<>();
  final boolean library;
  final boolean strict;
  final CheckPolicy policy;
  final Set<DiagramFormat> diagrams;
  final @Nullable String registryPackage;
  final @Nullable Path reports;
  final @Nullable Path baseline;
  final @Nullable Path resources;
  final @Nullable Path saves;
  private final Map<String, String> values = new HashMap<>();

  Options(Map<String, String> options) {
    CheckPolicy chosen = CheckPolicy.defaults();
    for (String key : namesIn(options)) {
      String value = Objects.requireNonNullElse(options.get(key), "").strip();
      values.put(key, value);
      if (key.startsWith(CHECK)) {
        chosen = withCheck(chosen, key, value);
      } else if (!NAMES.contains(key)) {
        String valid = String.join(", ", NAMES) + " and " + CHECK + "<code>";
        mistakes.add(Mistake.UNKNOWN_OPTION.at(null, key, suggestOption(key), valid));
      }
    }
    library = flag("library");
    strict = flag("strict");
    policy = strict ? chosen.strict() : chosen;
    diagrams = readDiagrams();
    registryPackage = readPackage();
    reports = path("reports");
    baseline = path("baseline");
    resources = path("resources");
    saves = path("saves");
  }

  /** The keys that are meant for SceneFlow, misspelt or not. */
  static Set<String> namesIn(Map<String, String> options) {
    Set<String> names = new TreeSet<>(options.keySet());
    names.removeIf(key -> !key.regionMatches(true, 0, PREFIX, 0, PREFIX.length()));
    return names;
  }

  private static String suggestOption(String key) {
    String typed = key.substring(PREFIX.length());
    List<String> valid =
        new ArrayList<>(checkNames().stream().map(name -> "check." + name).toList());
    NAMES.forEach(name -> valid.add(name.substring(PREFIX.length())));
    return Names.nearest(typed, valid)
        .or(() -> Names.nearest("check." + typed, valid))
        .map(name -> " Did you mean \"" + PREFIX + name + "\"?")
        .orElse("");
  }

  /** javac refuses a hyphen in an option's key, so there a code is spelt with underscores. */
  private static List<String> checkNames() {
    return Stream.of(Check.values()).map(check -> check.code().replace('-', '_')).toList();
  }

  private CheckPolicy withCheck(CheckPolicy before, String key, String value) {
    String code = key.substring(CHECK.length());
    for (Check check : Check.values()) {
      if (check.code().replace("-", "").equalsIgnoreCase(code.replace("-", "").replace("_", ""))) {
        List<String> words = Stream.of(Severity.values()).map(Severity::code).toList();
        return choose(key, value, words)
            .map(word -> before.with(check, Severity.valueOf(word)))
            .orElse(before);
      }
    }
    List<String> valid = checkNames();
    mistakes.add(
        Mistake.UNKNOWN_CHECK.at(
            null, key, Names.didYouMean(code, valid), String.join(", ", valid)));
    return before;
  }

  private boolean flag(String name) {
    String value = values.get(PREFIX + name);
    if (value == null || value.isEmpty()) {
      return value != null;
    }
    return choose(PREFIX + name, value, List.of("true", "false"))
        .map(Boolean::valueOf)
        .orElse(false);
  }

  private Set<DiagramFormat> readDiagrams() {
    String value = values.get(PREFIX + "diagrams");
    if (value == null) {
      return EnumSet.allOf(DiagramFormat.class);
    }

    List<String> words =
        Stream.concat(
                Stream.of(DiagramFormat.values()).map(DiagramFormat::option), Stream.of("none"))
            .toList();
    return Stream.of(value.split(",", -1))
        .flatMap(word -> choose(PREFIX + "diagrams", word.strip(), words).stream())
        .filter(word -> !word.equals("NONE"))
        .map(DiagramFormat::valueOf)
        .collect(Collectors.toSet());
  }

  private @Nullable String readPackage() {
    String value = values.get(PREFIX + "package");
    if (value != null && !SourceVersion.isName(value)) {
      mistakes.add(
          Mistake.BAD_OPTION_VALUE.at(
              null, PREFIX + "package", value, "", "a package's name, such as com.example.game"));
      return null;
    }
    return value;
  }

  private @Nullable Path path(String name) {
    String value = values.getOrDefault(PREFIX + name, "");
    try {
      // A build file may pass a property that is set only in CI.
      return value.isEmpty() ? null : Path.of(value).toAbsolutePath();
    } catch (InvalidPathException invalid) {
      mistakes.add(Mistake.BAD_OPTION_VALUE.at(null, PREFIX + name, value, "", "a path"));
      return null;
    }
  }

  /** The value as an enum's constant is spelt, or none after noting that it is not valid. */
  private Optional<String> choose(String key, String value, List<String> valid) {
    String word = value.toLowerCase(Locale.ROOT);
    if (!valid.contains(word)) {
      String meant =
          valid.stream()
              .filter(each -> !word.isEmpty() && each.startsWith(word))
              .findFirst()
              .orElse(word);
      String choices = "one of " + String.join(", ", valid);
      mistakes.add(
          Mistake.BAD_OPTION_VALUE.at(null, key, value, Names.didYouMean(meant, valid), choices));
      return Optional.empty();
    }
    return Optional.of(word.toUpperCase(Locale.ROOT));
  }
}

package dev.sceneflow.processor.compiler;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.CheckPolicy;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.message.Mistake;
import dev.sceneflow.processor.message.Problem;
import dev.sceneflow.processor.report.DiagramFormat;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import org.jspecify.annotations.Nullable;

/** The {@code -Asceneflow.*} options. A wrong one is a problem, and leaves the default in force. */
public final class Options {
  private static final String PREFIX = "sceneflow.";
  private static final String CHECK = PREFIX + "check.";
  private static final List<String> NAMES =
      Stream.of("baseline", "diagrams", "library", "package", "reports", "resources", "strict")
          .map(name -> PREFIX + name)
          .toList();

  private final Map<String, String> values = new TreeMap<>();
  private final List<Problem> problems = new ArrayList<>();
  private final boolean library;
  private final boolean strict;
  private final Set<DiagramFormat> diagrams;
  private final @Nullable String registryPackage;
  private final @Nullable Path reports;
  private final @Nullable Path baseline;
  private final @Nullable Path resources;
  private CheckPolicy policy = CheckPolicy.defaults();

  /** Reads ours from among all the processors' options. */
  public Options(Map<String, String> options) {
    for (String key : namesIn(options)) {
      values.put(key, Objects.requireNonNullElse(options.get(key), "").strip());
    }
    values.forEach(
        (key, value) -> {
          if (key.startsWith(CHECK)) {
            readCheck(key, value);
          } else if (!NAMES.contains(key)) {
            problems.add(
                Mistake.UNKNOWN_OPTION.at(
                    null,
                    key,
                    suggestOption(key),
                    String.join(", ", NAMES) + " and " + CHECK + "<code>"));
          }
        });
    library = flag("library");
    strict = flag("strict");
    diagrams = readDiagrams();
    registryPackage = readPackage();
    reports = path("reports");
    baseline = path("baseline");
    resources = path("resources");
  }

  /** The keys that are meant for SceneFlow, misspelt or not. */
  public static Set<String> namesIn(Map<String, String> options) {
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

  private void readCheck(String key, String value) {
    String code = key.substring(CHECK.length());
    for (Check check : Check.values()) {
      if (check.code().replace("-", "").equalsIgnoreCase(code.replace("-", "").replace("_", ""))) {
        String word = choose(key, value, Stream.of(Severity.values()).map(Severity::code).toList());
        for (Severity severity : Severity.values()) {
          policy = severity.code().equals(word) ? policy.with(check, severity) : policy;
        }
        return;
      }
    }
    problems.add(
        Mistake.UNKNOWN_CHECK.at(
            null, key, Names.didYouMean(code, checkNames()), String.join(", ", checkNames())));
  }

  private boolean flag(String name) {
    String value = values.get(PREFIX + name);
    return value != null
        && (value.isEmpty()
            || choose(PREFIX + name, value, List.of("true", "false")).equals("true"));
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
    Set<DiagramFormat> chosen = EnumSet.noneOf(DiagramFormat.class);
    for (String word : value.split(",", -1)) {
      String choice = choose(PREFIX + "diagrams", word.strip(), words);
      Stream.of(DiagramFormat.values())
          .filter(each -> each.option().equals(choice))
          .forEach(chosen::add);
    }
    return chosen;
  }

  private @Nullable String readPackage() {
    String value = values.get(PREFIX + "package");
    if (value != null && !SourceVersion.isName(value)) {
      problems.add(
          Mistake.BAD_OPTION_VALUE.at(
              null, PREFIX + "package", value, "", "a package's name, such as com.example.game"));
      return null;
    }
    return value;
  }

  private @Nullable Path path(String name) {
    String value = values.get(PREFIX + name);
    if (value == null) {
      return null;
    }
    try {
      // A build file may pass a property that is set only in CI.
      return value.isEmpty() ? null : Path.of(value).toAbsolutePath();
    } catch (InvalidPathException invalid) {
      problems.add(Mistake.BAD_OPTION_VALUE.at(null, PREFIX + name, value, "", "a path"));
      return null;
    }
  }

  /** The value in lower case. One that is not valid is noted as a problem. */
  private String choose(String key, String value, List<String> valid) {
    String word = value.toLowerCase(Locale.ROOT);
    if (!valid.contains(word)) {
      String suggestion =
          Names.didYouMean(
              valid.stream()
                  .filter(each -> !word.isEmpty() && each.startsWith(word))
                  .findFirst()
                  .orElse(word),
              valid);
      problems.add(
          Mistake.BAD_OPTION_VALUE.at(
              null, key, value, suggestion, "one of " + String.join(", ", valid)));
    }
    return word;
  }

  /** What is wrong with the options. */
  public List<Problem> problems() {
    return List.copyOf(problems);
  }

  /** The severity of each check. */
  public CheckPolicy policy() {
    return strict ? policy.strict() : policy;
  }

  /** What a declaration's problem of this severity becomes. */
  public Severity effective(Severity severity) {
    return strict && severity == Severity.WARNING ? Severity.ERROR : severity;
  }

  /** Whether the scenes are for a game in another module. */
  public boolean library() {
    return library;
  }

  /** The diagrams to draw. */
  public Set<DiagramFormat> diagrams() {
    return diagrams;
  }

  /** The registry's package. */
  public Optional<String> registryPackage() {
    return Optional.ofNullable(registryPackage);
  }

  /** Where reports go. */
  public Optional<Path> reports() {
    return Optional.ofNullable(reports);
  }

  /** An earlier {@code flow.json}. */
  public Optional<Path> baseline() {
    return Optional.ofNullable(baseline);
  }

  /** Where definition files and shaders are. */
  public Optional<Path> resources() {
    return Optional.ofNullable(resources);
  }
}

package dev.sceneflow.builds;

import static com.google.common.collect.Iterables.getOnlyElement;
import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.Yaml;

/**
 * Plays a game's workflow as a GitHub runner would. Shell steps really run. Of an action, only the
 * file that it is given to upload is noted.
 */
final class WorkflowRun {
  static final String FILE = ".github/workflows/build.yml";
  private static final Pattern EXPRESSION = Pattern.compile("\\$\\{\\{ (.*?) }}");

  final List<String> failedSteps = new ArrayList<>();
  final List<String> uploads = new ArrayList<>();
  final StringBuilder log = new StringBuilder();

  private final Project game;
  private final Project temp;
  private final Map<String, String> context;
  private final Map<String, String> environment = new HashMap<>();

  /** The context has the values of expressions such as {@code vars.NAME}. Any other is empty. */
  WorkflowRun(Project game, Path temp, Path localRepository, Map<String, String> context)
      throws IOException, InterruptedException {
    this.game = game;
    this.temp = new Project(temp);
    this.context = new HashMap<>(context);
    prepare(localRepository);
    Map<?, ?> workflow = new Yaml().load(game.read(FILE));
    environment.putAll(expandAll(workflow.get("env")));
    environment.forEach((name, value) -> this.context.put("env." + name, value));
    Map<?, ?> job = (Map<?, ?>) getOnlyElement(((Map<?, ?>) workflow.get("jobs")).values());
    for (Object step : (List<?>) job.get("steps")) {
      play((Map<?, ?>) step);
    }
  }

  String summary() throws IOException {
    return temp.read("summary");
  }

  private void prepare(Path localRepository) throws IOException {
    Command maven = Maven.in(game.folder(), Jdk.CURRENT, localRepository);
    List<String> line = maven.with("-Daether.offline.protocols=file").line();
    String quoted = line.stream().map(word -> "'" + word + "'").collect(joining(" "));
    temp.write("bin/mvn", "#!/bin/sh\nexec " + quoted + " \"$@\"\n");
    assertThat(inTemp("bin/mvn").setExecutable(true)).isTrue();
    temp.write("env", "");
    temp.write("summary", "");
    environment.put("PATH", inTemp("bin") + File.pathSeparator + System.getenv("PATH"));
    environment.put("JAVA_HOME", Jdk.CURRENT.home().toString());
    environment.put("MAVEN_OPTS", Jdk.QUICK_START);
    environment.put("RUNNER_TEMP", temp.folder().toString());
    environment.put("GITHUB_ENV", inTemp("env").toString());
    environment.put("GITHUB_STEP_SUMMARY", inTemp("summary").toString());
  }

  private void play(Map<?, ?> step) throws IOException, InterruptedException {
    if (!isDue((String) step.get("if"))) {
      return;
    }
    Map<String, String> inputs = expandAll(step.get("with"));
    String upload = inputs.getOrDefault("sarif_file", inputs.get("path"));
    boolean succeeded = true;
    if (step.get("run") instanceof String script) {
      succeeded = run(script, expandAll(step.get("env")));
    } else if (upload != null) {
      uploads.add(upload);
      succeeded = Files.exists(game.folder().resolve(upload));
    }
    context.put("steps." + step.get("id") + ".outcome", succeeded ? "success" : "failure");
    if (!succeeded) {
      failedSteps.add((String) step.get("name"));
    }
  }

  private boolean isDue(String condition) {
    if (condition == null) {
      return failedSteps.isEmpty();
    }
    Matcher known =
        Pattern.compile("\\$\\{\\{ !cancelled\\(\\)(?: && (\\S+) == '(\\w+)')? }}")
            .matcher(condition);
    assertThat(condition).matches(known.pattern());
    return known.matches()
        && (known.group(1) == null || known.group(2).equals(context.get(known.group(1))));
  }

  private boolean run(String script, Map<String, String> own)
      throws IOException, InterruptedException {
    temp.write("step.sh", expand(script));
    Command shell = new Command(game.folder(), "bash");
    environment.forEach(shell::environment);
    temp.read("env")
        .lines()
        .map(line -> line.split("=", 2))
        .forEach(pair -> shell.environment(pair[0], pair[1]));
    own.forEach(shell::environment);
    String output =
        shell.with("-c", "bash -e \"$RUNNER_TEMP/step.sh\"; echo \"exit $?\"").succeeds();
    log.append(output);
    return output.endsWith("exit 0\n");
  }

  private Map<String, String> expandAll(Object mapping) {
    Map<String, String> expanded = new HashMap<>();
    if (mapping instanceof Map<?, ?> members) {
      members.forEach((name, value) -> expanded.put((String) name, expand(value.toString())));
    }
    return expanded;
  }

  private String expand(String text) {
    return EXPRESSION
        .matcher(text)
        .replaceAll(found -> Matcher.quoteReplacement(firstSet(found.group(1))));
  }

  private String firstSet(String alternatives) {
    return Pattern.compile(" \\|\\| ")
        .splitAsStream(alternatives)
        .filter(context::containsKey)
        .map(context::get)
        .findFirst()
        .orElse("");
  }

  private File inTemp(String name) {
    return temp.folder().resolve(name).toFile();
  }
}

package dev.sceneflow.processor;

import dev.sceneflow.model.Severity;
import dev.sceneflow.processor.check.GameRules;
import dev.sceneflow.processor.check.Verdict;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Folders;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.compiler.Options;
import dev.sceneflow.processor.message.Mistake;
import dev.sceneflow.processor.message.Problem;
import dev.sceneflow.processor.message.Site;
import dev.sceneflow.processor.places.PlaceFolders;
import dev.sceneflow.processor.read.SceneReader;
import dev.sceneflow.processor.read.StrayAnnotations;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.SceneSpec;
import dev.sceneflow.processor.write.Bindings;
import dev.sceneflow.processor.write.LibraryIndexWriter;
import dev.sceneflow.processor.write.RegistryWriter;
import dev.sceneflow.processor.write.SourceWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * One compile, round by round.
 *
 * <p>Definition enums come first, then each scene's code as soon as its types resolve, then the
 * registry once no more scenes are arriving. Messages wait for the last round: an earlier error
 * would stop the rounds, and bury itself under "cannot find symbol" for all that was to come.
 */
final class Build {
  private final CompilerEnv env;
  private final Options options;
  private final Folders folders;
  private final Inventory inventory;
  private final SourceWriter sources;
  private final PlaceFolders definitions;
  private final Game game;
  private final PendingClasses pending;
  private final FlowSpec flow = new FlowSpec();
  private final StrayAnnotations strays = new StrayAnnotations();
  private final List<Problem> problems = new ArrayList<>();
  private boolean started;
  private boolean unfit;
  private boolean closed;

  Build(CompilerEnv env, Options options) {
    this.env = env;
    this.options = options;
    folders = new Folders(env.filer());
    inventory = new Inventory(env, folders);
    sources = new SourceWriter(env, folders, inventory::isBeingCompiled, problems::add);
    definitions = new PlaceFolders(env, folders, options, sources);
    game = new Game(env, options, inventory, definitions);
    pending =
        new PendingClasses(
            env, game, inventory, flow, new Bindings(sources), strays, problems::add);
  }

  /** Whether this may be a partial compile that we must complete. Gradle completes its own. */
  boolean followsAnEarlierOne() {
    return inventory.hasEarlierClasses() && !env.isGradle();
  }

  void process(RoundEnvironment round) {
    List<TypeElement> roots = new ArrayList<>(ElementFilter.typesIn(round.getRootElements()));
    roots.removeIf(root -> sources.written().contains(root.getQualifiedName().toString()));
    int writtenBefore = sources.written().size();
    boolean first = !started;
    List<TypeElement> types = withNested(roots);
    env.startRound(types);
    if (unfit || (first && refuseSetup(types))) {
      unfit = true;
      return;
    }
    admit(roots, types);
    boolean last = round.processingOver();
    // After another processor's error, what we wait for may be missing through no fault here.
    if (!closed && !(last && round.errorRaised())) {
      game.settle(false);
      pending.work(false);
      boolean progressed = sources.written().size() > writtenBefore;
      if (!pending.isEmpty() && (last || (!progressed && roots.isEmpty()))) {
        game.settle(true);
        pending.work(true);
      }
      // Having written, we are sure of another round, and other processors may bring scenes to it.
      boolean moreMayCome = progressed && !roots.isEmpty() && !(first && isAlone(types));
      if (pending.isEmpty() && (last || !moreMayCome)) {
        close();
      }
    }
    if (last) {
      finish();
    }
  }

  private static List<TypeElement> withNested(List<TypeElement> roots) {
    List<TypeElement> types = new ArrayList<>(roots);
    for (int i = 0; i < types.size(); i++) {
      types.addAll(ElementFilter.typesIn(types.get(i).getEnclosedElements()));
    }
    types.sort(Comparator.comparing(type -> type.getQualifiedName().toString()));
    return types;
  }

  /**
   * Prints why no generated code could compile, if so. One such error is better than a hundred in
   * that code.
   */
  private boolean refuseSetup(List<TypeElement> types) {
    List<Problem> faults = Setup.check(env, types);
    new Verdict(env, options, flow, null, definitions).declare(faults);
    return !faults.isEmpty();
  }

  /**
   * Each round makes javac enter every class again, so none is spent waiting for processors that
   * have nothing to work on.
   */
  private boolean isAlone(List<TypeElement> types) {
    return game.home().isPresent() && types.stream().noneMatch(Mirror::invitesOtherProcessors);
  }

  private void admit(List<TypeElement> roots, List<TypeElement> types) {
    types.forEach(inventory::add);
    for (TypeElement type : types) {
      strays.inspect(type);
      if (!Inventory.isSceneOrGroup(type)) {
        continue;
      }
      if (closed && !pending.knows(type)) {
        problems.add(Mistake.LATE_SCENE.at(Site.of(type), type.getQualifiedName()));
      } else {

        pending.add(type, Site.of(type));
      }
    }
    if (!started) {
      started = true;
      inventory.carryOver(roots).forEach(type -> pending.add(type, Site.of(type)));
      game.settle(false);
      if (game.home().isPresent()) {
        pending.addLibraries();
      }
    }
  }

  private void close() {
    game.settle(true);
    List<SceneSpec> own = flow.scenes().stream().filter(scene -> !scene.type().external()).toList();
    closed = !own.isEmpty();
    if (game.home().isPresent()) {
      SceneSpec first =
          own.stream().filter(scene -> scene.info().initial()).findFirst().orElse(own.get(0));
      new RegistryWriter(flow, game.home().get()).write(sources, first.type().site());
    } else if (game.isLibrary()) {
      LibraryIndexWriter.write(flow, env.namedModule().isPresent(), sources);
    }
  }

  private void finish() {
    problems.addAll(options.problems());
    if (closed) {
      problems.addAll(GameRules.check(flow, game.home().orElse(null)));
      flow.scenes()
          .forEach(
              scene -> SceneReader.confirmNavigator(env, scene.type()).ifPresent(problems::add));
    }
    if (pending.isEmpty()) {
      problems.addAll(strays.problems(game.isLibrary()));
    }
    try {
      inventory.save(
          flow.classes().stream().filter(spec -> !spec.external()).toList(),
          sources.written(),
          pending.isEmpty()
              && problems.stream().noneMatch(problem -> problem.severity() == Severity.ERROR));
    } catch (IOException e) {
      problems.add(Mistake.CANNOT_WRITE.at(null, BuildIndex.PATH, e));
    }
    Verdict verdict = new Verdict(env, options, flow, game.home().orElse(null), definitions);
    verdict.declare(problems);
    if (closed) {
      verdict.judge(
          reportFolder(),
          env.javac().isPresent() && inventory.isWhole(),
          inventory.topLevel(),
          sources.written());
    }
  }

  /**
   * The tests' flow must not overwrite the game's reports, though a build gives both the same
   * options.
   */
  private @Nullable Path reportFolder() {
    return options
        .reports()
        .map(folder -> game.isTestOfAnother() ? folder.resolve("test") : folder)
        .or(() -> folders.sources().map(generated -> generated.resolve("sceneflow")))
        .orElse(null);
  }
}

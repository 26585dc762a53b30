package dev.sceneflow.processor;

import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.check.GameRules;
import dev.sceneflow.processor.check.Prerequisites;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.DiagnosticPrinter;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.compiler.ResourceFinder;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.incremental.ClassOrigins;
import dev.sceneflow.processor.incremental.EarlierOutput;
import dev.sceneflow.processor.incremental.PartialBuild;
import dev.sceneflow.processor.places.PlaceFolders;
import dev.sceneflow.processor.read.PlannedTypes;
import dev.sceneflow.processor.read.SceneReader;
import dev.sceneflow.processor.read.StrayAnnotations;
import dev.sceneflow.processor.read.TiledMapsReader;
import dev.sceneflow.processor.saves.SaveRules;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.RegistryLocation;
import dev.sceneflow.processor.write.Bindings;
import dev.sceneflow.processor.write.LibraryIndexWriter;
import dev.sceneflow.processor.write.RegistryWriter;
import dev.sceneflow.processor.write.SourceWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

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
  private final EarlierOutput earlier;
  private final ClassOrigins origins;
  private final PartialBuild partial;
  private final PlannedTypes planned;
  private final ResourceFinder resources;
  private final SourceWriter sources;
  private final PlaceFolders places;
  private final PendingClasses pending;
  private final DiagnosticPrinter printer;
  private final FlowSpec flow = new FlowSpec();
  private final StrayAnnotations strays = new StrayAnnotations();
  private final Set<String> known = new HashSet<>();
  private final List<Diagnostic> mistakes = new ArrayList<>();
  private boolean started;
  private boolean unfit;
  private boolean closed;

  Build(CompilerEnv env, Options options) {
    this.env = env;
    this.options = options;
    earlier = new EarlierOutput(env);
    origins = new ClassOrigins(env, earlier);
    partial = new PartialBuild(env, earlier, origins);
    planned = new PlannedTypes(origins, options.library, options.registryPackage);
    resources = new ResourceFinder(env, options.resources);
    sources = new SourceWriter(env, earlier, origins, mistakes::add);
    places = new PlaceFolders(resources, sources);
    Bindings bindings = new Bindings(sources, origins);
    pending = new PendingClasses(env, origins, flow, bindings, this::meet, mistakes::add);
    printer = new DiagnosticPrinter(env, options.strict);
  }

  /** Whether this may be a partial compile that we must complete. Gradle completes its own. */
  boolean followsAnEarlierOne() {
    return earlier.hasScenes() && !env.isGradle();
  }

  void process(RoundEnvironment round) {
    List<TypeElement> roots = new ArrayList<>(ElementFilter.typesIn(round.getRootElements()));
    roots.removeIf(root -> sources.written().contains(root.getQualifiedName().toString()));
    int writtenBefore = sources.written().size();
    boolean first = !started;
    List<TypeElement> types = withNested(roots);
    env.startRound(types);
    if (first && !unfit) {
      // One such error is better than a hundred in the generated code.
      List<Diagnostic> lacking = Prerequisites.check(env, types);
      lacking.forEach(printer::print);
      unfit = !lacking.isEmpty();
    }
    if (unfit) {
      return;
    }
    admit(roots, types);
    boolean last = round.processingOver();
    // After another processor's error, what we wait for may be missing through no fault here.
    if (!closed && !(last && round.errorRaised())) {
      work(false);
      boolean progressed = sources.written().size() > writtenBefore;
      if (!pending.isEmpty() && (last || (!progressed && roots.isEmpty()))) {
        work(true);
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
   * Each round makes javac enter every class again, so none is spent waiting for processors that
   * have nothing to work on.
   */
  private boolean isAlone(List<TypeElement> types) {
    List<String> inert = List.of(Mirror.PACKAGE, "java.", "org.jspecify.");
    return planned.location() != null
        && types.stream()
            .flatMap(Mirror::namesWithin)
            .allMatch(name -> inert.stream().anyMatch(name::startsWith));
  }

  private void admit(List<TypeElement> roots, List<TypeElement> types) {
    types.forEach(origins::add);
    types.forEach(strays::inspect);
    types.stream().filter(Mirror::isFlowClass).forEach(type -> meet(type, Site.of(type)));
    if (!started) {
      started = true;
      partial.carryOver(roots).forEach(type -> meet(type, Site.of(type)));
      planned.placeRegistry(false);
      if (planned.location() != null) {
        pending.searchLibraries();
      }
    }
  }

  /**
   * Learns of a scene, a group or a layer, and does what others need of it before they can be read.
   */
  private void meet(TypeElement type, Site user) {
    String name = type.getQualifiedName().toString();
    if (closed && !known.contains(name)) {
      mistakes.add(Mistake.LATE_SCENE.at(user, name));
    } else if (partial.isGone(name)) {
      mistakes.add(Mistake.DELETED_CLASS.at(user, Names.simple(user.type()), name));
      flow.markIncomplete();
    } else if (known.add(name)) {
      pending.add(name, user);
      Mirror scene = Mirror.find(type, "Scene");
      if (scene != null && !origins.isExternal(type)) {
        planned.add(type, scene.flag("initial"));
        if (!scene.text("definitions").isEmpty()) {
          String folder = scene.text("definitions");
          places.add(type, folder, TiledMapsReader.read(type, folder, resources));
        }
      }
    }
  }

  private void work(boolean lastResort) {
    planned.placeRegistry(lastResort);
    pending.work(new SceneReader(env, planned, origins, resources), lastResort);
  }

  /** Writes the registry, or a library's index, after which no scene can join. */
  private void close() {
    planned.placeRegistry(true);
    closed = !(planned.isLibrary() ? flow.ownClasses() : flow.ownScenes()).isEmpty();
    RegistryLocation location = planned.location();
    if (location != null) {
      new RegistryWriter(flow, location).write(sources);
    } else if (planned.isLibrary()) {
      LibraryIndexWriter.write(flow, env.namedModule().isPresent(), sources);
    }
  }

  private void finish() {
    mistakes.addAll(options.mistakes);
    if (closed) {
      mistakes.addAll(GameRules.check(flow, planned.location()));
      mistakes.addAll(SaveRules.check(flow));
      flow.scenes()
          .forEach(
              scene -> SceneReader.confirmNavigator(env, scene.type()).ifPresent(mistakes::add));
    }
    if (pending.isEmpty()) {
      known.stream().map(env::type).filter(Objects::nonNull).forEach(strays::excuseSupertypesOf);
      mistakes.addAll(strays.mistakes(planned.isLibrary()));
    }
    boolean sound = pending.isEmpty() && mistakes.stream().noneMatch(Diagnostic::isError);
    partial.save(flow.ownClasses(), sources.written(), sound).ifPresent(mistakes::add);
    LastRound last = new LastRound(env, options, flow, planned, printer);
    last.print(mistakes);
    if (closed) {
      boolean whole = env.javac().isPresent() && !env.isKapt() && partial.isWhole();
      last.judge(places, whole, origins.topLevel(), sources.written());
    }
  }
}

package dev.sceneflow.processor.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.processor.OptionsProcessor;
import dev.sceneflow.processor.SceneFlowProcessor;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** A user's project on disk, and the compiles of it. */
public final class Project {
  /** On the package's line, so that a source's lines are those of its text block. */
  private static final String IMPORTS =
      "import dev.sceneflow.annotations.*; import dev.sceneflow.runtime.*; import dev.sceneflow.runtime.input.*; import dev.sceneflow.runtime.graphics.*; import dev.sceneflow.runtime.save.*; import dev.sceneflow.runtime.testing.*; import java.util.*; ";

  private final Path root;
  private final List<String> options = new ArrayList<>();
  private final List<Path> libraries = new ArrayList<>();
  private Supplier<List<Processor>> processors =
      () -> List.of(new OptionsProcessor(), new SceneFlowProcessor());

  public Project(Path root) {
    this.root = root;
  }

  /** Writes the source of a top-level class, adding its package line and the usual imports. */
  public Project source(String name, String body) {
    int dot = name.lastIndexOf('.');
    return write(
        sourceFile(name),
        (dot < 0 ? "" : "package " + name.substring(0, dot) + "; ") + IMPORTS + body);
  }

  /** Writes a source as it is. */
  public Project bare(String name, String text) {
    return write(sourceFile(name), text);
  }

  public Project module(String text) {
    return write(sourceFile("module-info"), text);
  }

  /** Writes a resource where a build tool would have copied it. */
  public Project resource(String path, String text) {
    return write(classes().resolve(path), text);
  }

  public Project options(String... more) {
    options.addAll(List.of(more));
    return this;
  }

  /** Fails on any warning, whether javac's or SceneFlow's. */
  public Project pedantic() {
    return options("-Xlint:all", "-Werror");
  }

  /** For flows whose scenes have no bodies. */
  public Project lenient() {
    return options(
        "-Asceneflow.check.unused_transition=off",
        "-Asceneflow.check.dead_end=off",
        "-Asceneflow.check.cycle=off");
  }

  public Project uses(Path library) {
    libraries.add(library);
    return this;
  }

  public Project processors(Supplier<List<Processor>> others) {
    processors = others;
    return this;
  }

  public Path sourceFile(String name) {
    return root.resolve("src").resolve(name.replace('.', '/') + ".java");
  }

  public Path classes() {
    return root.resolve("classes");
  }

  public Path generated() {
    return root.resolve("generated");
  }

  public String generated(String name) {
    return read(generated().resolve(name.replace('.', '/') + ".java"));
  }

  public String report(String file) {
    return read(generated().resolve("sceneflow").resolve(file));
  }

  /** Compiles every source with javac. */
  public Compiled compile() {
    return compile(ToolProvider.getSystemJavaCompiler(), files(root.resolve("src")));
  }

  /** Compiles some sources against the earlier classes, as an IDE does. */
  public Compiled recompile(String... names) {
    return compile(
        ToolProvider.getSystemJavaCompiler(), Stream.of(names).map(this::sourceFile).toList());
  }

  private Compiled compile(JavaCompiler compiler, List<Path> sources) {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<String> arguments = arguments();
    try (StandardJavaFileManager files =
        compiler.getStandardFileManager(diagnostics, Locale.ROOT, UTF_8)) {
      JavaCompiler.CompilationTask task =
          compiler.getTask(
              new StringWriter(),
              files,
              diagnostics,
              arguments,
              null,
              files.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(processors.get());
      return new Compiled(task.call(), diagnostics.getDiagnostics());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Compiles every source with Eclipse's compiler, and returns what it printed. */
  public String compileWithEcj() {
    return compileWithEcj(files(root.resolve("src")));
  }

  /** Compiles some sources against the earlier classes, as Eclipse does. */
  public String recompileWithEcj(String... names) {
    return compileWithEcj(Stream.of(names).map(this::sourceFile).toList());
  }

  private String compileWithEcj(List<Path> sources) {
    List<String> arguments = arguments();
    arguments.removeIf(option -> option.startsWith("-Xlint") || option.equals("-Werror"));
    arguments.addAll(
        List.of(
            "-17",
            "-encoding",
            "UTF-8",
            "-warn:none",
            "-processor",
            SceneFlowProcessor.class.getName()));
    sources.forEach(file -> arguments.add(file.toString()));
    StringWriter output = new StringWriter();
    org.eclipse.jdt.core.compiler.batch.BatchCompiler.compile(
        arguments.toArray(String[]::new), new PrintWriter(output), new PrintWriter(output), null);
    return output.toString();
  }

  private List<String> arguments() {
    try {
      Files.createDirectories(classes());
      Files.createDirectories(generated());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    boolean modular = Files.exists(sourceFile("module-info"));
    List<Path> path = new ArrayList<>(modular ? List.of() : List.of(classes()));
    path.addAll(libraries);
    path.addAll(runtime());
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "-d",
                classes().toString(),
                "-s",
                generated().toString(),
                modular ? "--module-path" : "-cp",
                path.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator))));
    if (options.stream().noneMatch(option -> option.startsWith("-Asceneflow.diagrams"))) {
      arguments.add("-Asceneflow.diagrams=none");
    }
    arguments.addAll(options);
    return arguments;
  }

  /** What a game has on its class path. */
  public static List<Path> runtime() {
    Pattern needed =
        Pattern.compile(
            "((annotations|model|core|devtools|testing|runtime)/target/classes|/(sceneflow-(annotations|model|core|devtools|testing|runtime)|jspecify|jackson-core|joml|lwjgl|flatlaf)[^/]*\\.jar)$");
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(
            entry ->
                needed.matcher(entry.replace('\\', '/')).find() && !entry.contains("-natives-"))
        .map(Path::of)
        .toList();
  }

  /** Calls a class's {@code public static Object run}, and returns the result as text. */
  public String run(String className, String... texts) throws Exception {
    List<URL> urls = new ArrayList<>(List.of(classes().toUri().toURL()));
    for (Path library : libraries) {
      urls.add(library.toUri().toURL());
    }
    try (URLClassLoader loader =
        new URLClassLoader(urls.toArray(URL[]::new), getClass().getClassLoader())) {
      Class<?>[] types = Stream.of(texts).map(Object::getClass).toArray(Class<?>[]::new);
      return String.valueOf(
          loader.loadClass(className).getMethod("run", types).invoke(null, (Object[]) texts));
    }
  }

  /** The text of each file below a folder, by its path. */
  public static Map<String, String> contents(Path folder) {
    Map<String, String> contents = new TreeMap<>();
    files(folder).forEach(file -> contents.put(folder.relativize(file).toString(), read(file)));
    return contents;
  }

  private static List<Path> files(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Project write(Path file, String text) {
    try {
      Files.createDirectories(file.getParent());
      Files.writeString(file, text);
      return this;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

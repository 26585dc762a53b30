package dev.sceneflow.processor.compiler;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.Filer;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.FileObject;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** Finds types, sources and folders, whichever compiler and build tool this is. */
public final class CompilerEnv {
  private final ProcessingEnvironment environment;
  private final @Nullable Javac javac;
  private final @Nullable Path classOutput;
  private final @Nullable Path sourceOutput;
  private final Map<String, TypeElement> typesThisRound = new HashMap<>();
  private @Nullable ModuleElement module;

  public CompilerEnv(ProcessingEnvironment environment) {
    this.environment = environment;
    javac = EnvironmentWrappers.javacBehind(environment);
    classOutput = folderOf(environment.getFiler(), StandardLocation.CLASS_OUTPUT);
    sourceOutput = folderOf(environment.getFiler(), StandardLocation.SOURCE_OUTPUT);
  }

  /** A filer names no folder, but tells where a file would go. */
  private static @Nullable Path folderOf(Filer filer, StandardLocation location) {
    String name = "sceneflow.probe";
    FileObject file;
    try {
      file = filer.getResource(location, "", name);
    } catch (IOException missing) {
      // ecj reads only what exists, but creates nothing until it is opened.
      try {
        file = filer.createResource(location, "", name);
      } catch (IOException unwritable) {
        return null;
      }
    }
    return pathOf(file).map(Path::getParent).orElse(null);
  }

  /** Where a file is, unless it is in memory or in a jar. */
  static Optional<Path> pathOf(FileObject file) {
    URI uri = file.toUri();
    return "file".equals(uri.getScheme()) && !uri.isOpaque()
        ? Optional.of(Path.of(uri).normalize())
        : Optional.empty();
  }

  /** Forgets the last round's elements. */
  public void startRound(Collection<TypeElement> types) {
    typesThisRound.clear();
    for (TypeElement type : types) {
      typesThisRound.put(type.getQualifiedName().toString(), type);
      if (module == null) {
        module = elements().getModuleOf(type);
      }
    }
  }

  public Elements elements() {
    return environment.getElementUtils();
  }

  public Types types() {
    return environment.getTypeUtils();
  }

  public Filer filer() {
    return environment.getFiler();
  }

  Messager messager() {
    return environment.getMessager();
  }

  /** Where class files go, if that is on disk. */
  public Optional<Path> classOutput() {
    return Optional.ofNullable(classOutput);
  }

  /** Where generated sources go, if that is on disk. */
  public Optional<Path> sourceOutput() {
    return Optional.ofNullable(sourceOutput);
  }

  /** What only javac offers. */
  public Optional<Javac> javac() {
    return Optional.ofNullable(javac);
  }

  public boolean isGradle() {
    return environment.getClass().getName().startsWith("org.gradle.");
  }

  /** Whether this is kapt, which shows stubs without bodies and stops javac after processing. */
  public boolean isKapt() {
    return environment.getOptions().containsKey("kapt.kotlin.generated");
  }

  /** The module being compiled, if it has a {@code module-info}. */
  public Optional<ModuleElement> namedModule() {
    return module == null || module.isUnnamed() ? Optional.empty() : Optional.of(module);
  }

  /** The type of this canonical name, as the code being compiled sees it. */
  public @Nullable TypeElement type(String name) {
    TypeElement type = typesThisRound.get(name);
    if (type == null) {
      // Without a module, javac searches each of the JDK's.
      type =
          module == null
              ? elements().getTypeElement(name)
              : elements().getTypeElement(module, name);
      if (type == null || type.asType().getKind() == TypeKind.ERROR) {
        return null;
      }
      typesThisRound.put(name, type);
    }
    return type;
  }

  /** The same, even if it is in a module or package that this code cannot read. */
  public @Nullable TypeElement typeInAnyModule(String name) {
    TypeElement type = type(name);
    return type == null ? elements().getTypeElement(name) : type;
  }

  public SourceVersion sourceVersion() {
    return environment.getSourceVersion();
  }

  public List<TypeElement> typesIn(String packageName) {
    PackageElement found =
        module == null
            ? elements().getPackageElement(packageName)
            : elements().getPackageElement(module, packageName);
    return found == null ? List.of() : ElementFilter.typesIn(found.getEnclosedElements());
  }

  public String packageOf(Element element) {
    return elements().getPackageOf(element).getQualifiedName().toString();
  }

  /** The file that declares a type, if javac is reading it from source. */
  public Optional<Path> sourceOf(TypeElement type) {
    return javac == null ? Optional.empty() : javac.sourceOf(type);
  }
}

package dev.sceneflow.processor.compiler;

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
import org.jspecify.annotations.Nullable;

/** Finds types, sources and folders, whichever compiler and build tool this is. */
public final class CompilerEnv {
  private final ProcessingEnvironment environment;
  private final @Nullable Javac javac;
  private final Map<String, TypeElement> typesThisRound = new HashMap<>();
  private @Nullable ModuleElement module;

  /** Works within {@code environment}. */
  public CompilerEnv(ProcessingEnvironment environment) {
    this.environment = environment;
    this.javac = javacBehind(environment);
  }

  private static @Nullable Javac javacBehind(ProcessingEnvironment environment) {
    ProcessingEnvironment real = EnvironmentWrappers.javacEnvironment(environment);
    try {
      return real == null ? null : new Javac(real);
    } catch (IllegalArgumentException | LinkageError unavailable) {
      // Some tools load processors where javac's API is missing, or is a second copy.
      return null;
    }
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

  /** The compiler's element utilities. */
  public Elements elements() {
    return environment.getElementUtils();
  }

  /** The compiler's type utilities. */
  public Types types() {
    return environment.getTypeUtils();
  }

  /** The compiler's filer. */
  public Filer filer() {
    return environment.getFiler();
  }

  Messager messager() {
    return environment.getMessager();
  }

  /** What only javac offers. */
  public Optional<Javac> javac() {
    return Optional.ofNullable(javac);
  }

  /** Whether Gradle's incremental compilation wraps the compiler. */
  public boolean isGradle() {
    return environment.getClass().getName().startsWith("org.gradle.");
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

  /** The version of Java that the sources are written in. */
  public SourceVersion sourceVersion() {
    return environment.getSourceVersion();
  }

  /** The top-level types of a package. */
  public List<TypeElement> typesIn(String packageName) {
    PackageElement found =
        module == null
            ? elements().getPackageElement(packageName)
            : elements().getPackageElement(module, packageName);
    return found == null ? List.of() : ElementFilter.typesIn(found.getEnclosedElements());
  }

  /** The name of the package that an element is in. */
  public String packageOf(Element element) {
    return elements().getPackageOf(element).getQualifiedName().toString();
  }

  /** The file that declares a type, if javac is reading it from source. */
  public Optional<Path> sourceOf(TypeElement type) {
    return javac == null ? Optional.empty() : javac.sourceOf(type);
  }
}

package dev.sceneflow.builds;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.lang.module.ModuleDescriptor.Requires.Modifier.TRANSITIVE;

import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.filter.JavadocLikePackageFilter;
import japicmp.model.JApiClass;
import japicmp.output.OutputFilter;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Compares all of the release's jars with all of today's, since a class may move between jars. */
final class ReleasedApiIT {
  @Test
  void exportedTypesAreSourceAndBinaryCompatible() throws Exception {
    List<JApiClass> types = compare();
    assertThat(types.stream().map(JApiClass::getFullyQualifiedName).toList())
        .containsAtLeast("dev.sceneflow.annotations.Scene", "dev.sceneflow.runtime.spi.Wiring");

    List<JApiClass> broken = new ArrayList<>(types);
    // To japicmp an annotation's new member is an abstract method, even if it has a default.
    broken.removeIf(
        type -> type.isBinaryCompatible() && (type.isSourceCompatible() || isAnnotation(type)));
    Options report = Options.newDefault();
    report.setOutputOnlyModifications(true);
    assertWithMessage("%s", new StdoutOutputGenerator(report, new ArrayList<>(broken)).generate())
        .that(broken.stream().map(JApiClass::getFullyQualifiedName).toList())
        .isEmpty();
  }

  /** japicmp reads no module descriptor. */
  @Test
  void eachModuleStillGivesItsPackages() throws Exception {
    for (ModuleDescriptor module : ownModules(Release.jars())) {
      assertWithMessage("What \"requires %s\" gives", module.name())
          .that(packagesGivenBy(module.name(), Jars.today()))
          .containsAtLeastElementsIn(packagesGivenBy(module.name(), Release.jars()));
    }
  }

  /**
   * Nor does it know where an annotation may stand, or what one means when a member is left out.
   */
  @Test
  void annotationsKeepTheirTargetsAndDefaults() throws Exception {
    URL jar = Release.jars().named("sceneflow-annotations").get(0).toUri().toURL();
    try (URLClassLoader release = new URLClassLoader(new URL[] {jar}, null)) {
      for (JApiClass type : compare()) {
        String name = type.getFullyQualifiedName();
        if (isAnnotation(type)) {
          assertWithMessage(name)
              .that(promises(Class.forName(name)))
              .containsAtLeastElementsIn(promises(release.loadClass(name)));
        }
      }
    }
  }

  private static List<JApiClass> compare() throws Exception {
    JarArchiveComparatorOptions options = new JarArchiveComparatorOptions();
    options.setClassPathMode(JarArchiveComparatorOptions.ClassPathMode.TWO_SEPARATE_CLASSPATHS);
    options.setOldClassPath(Release.jars().all().stream().map(Path::toString).toList());
    options.setNewClassPath(Jars.today().all().stream().map(Path::toString).toList());
    for (ModuleDescriptor module : ownModules(Release.jars())) {
      exportsOf(module)
          .map(name -> new JavadocLikePackageFilter(name, /* exclusive= */ true))
          .forEach(options.getFilters().getIncludes()::add);
    }
    List<JApiClass> types =
        new JarArchiveComparator(options).compare(archives(Release.jars()), archives(Jars.today()));
    // Until this has run, a change to a package-private constructor counts as a break.
    new OutputFilter(Options.newDefault()).filter(types);
    return types;
  }

  private static boolean isAnnotation(JApiClass type) {
    return type.getOldClass().filter(old -> old.isAnnotation()).isPresent();
  }

  private static List<JApiCmpArchive> archives(Jars jars) {
    return jars.own().stream().map(jar -> new JApiCmpArchive(jar.toFile(), "any")).toList();
  }

  private static List<ModuleDescriptor> ownModules(Jars jars) {
    return ModuleFinder.of(jars.own().toArray(Path[]::new)).findAll().stream()
        .map(module -> module.descriptor())
        .toList();
  }

  private static Set<String> packagesGivenBy(String name, Jars jars) {
    ModuleDescriptor module =
        ModuleFinder.of(jars.all().toArray(Path[]::new)).find(name).orElseThrow().descriptor();
    Set<String> packages = new TreeSet<>(exportsOf(module).toList());
    module.requires().stream()
        .filter(required -> required.modifiers().contains(TRANSITIVE))
        .forEach(required -> packages.addAll(packagesGivenBy(required.name(), jars)));
    return packages;
  }

  private static Stream<String> exportsOf(ModuleDescriptor module) {
    return module.exports().stream().filter(each -> !each.isQualified()).map(each -> each.source());
  }

  private static List<String> promises(Class<?> annotation) {
    List<String> promises = new ArrayList<>();
    promises.add("is kept in " + annotation.getAnnotation(Retention.class).value());
    Stream.of(annotation.getAnnotation(Target.class).value())
        .forEach(target -> promises.add("stands on " + target));
    if (annotation.isAnnotationPresent(Repeatable.class)) {
      promises.add("repeats");
    }
    List<String> required = new ArrayList<>();
    for (Method member : annotation.getDeclaredMethods()) {
      promises.add(member.toGenericString());
      Object usual = member.getDefaultValue();
      if (usual == null) {
        required.add(member.getName());
      } else {
        promises.add(
            member.getName() + " defaults to " + Arrays.deepToString(new Object[] {usual}));
      }
    }
    promises.add("needs only " + new TreeSet<>(required));
    return promises;
  }
}

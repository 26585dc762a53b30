package dev.sceneflow.runtime;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.conditions.ArchConditions.be;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.internal.director.RunningGame;
import dev.sceneflow.runtime.internal.tools.DevelopmentTools;
import dev.sceneflow.runtime.testing.internal.StoryboardWindows;
import java.util.ServiceLoader;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds the lines between the library's parts. */
final class ArchitectureTest {
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("dev.sceneflow");

  private static final Set<String> EXPORTED =
      Set.of(
          "annotations",
          "model",
          "runtime",
          "runtime.graphics",
          "runtime.host",
          "runtime.input",
          "runtime.lwjgl",
          "runtime.node",
          "runtime.save",
          "runtime.spi",
          "runtime.testing",
          "runtime.tiled",
          "runtime.world");

  @Test
  void onlyTheWindowTouchesLwjgl() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.sceneflow.runtime.lwjgl..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.lwjgl..")
        .check(LIBRARY);
    classes()
        .that()
        .resideInAPackage("dev.sceneflow.runtime.lwjgl..")
        .should(be(describe("in runtime/", type -> moduleOf(type).equals("runtime"))))
        .check(LIBRARY);
  }

  /** An exported package cannot move, and some hold both a facade and what lies beneath it. */
  @Test
  void internalPackagesFormNoCycle() {
    slices()
        .matching("dev.sceneflow.(**)")
        .that(describe("are not exported", slice -> !EXPORTED.contains(slice.getNamePart(1))))
        .should()
        .beFreeOfCycles()
        .check(LIBRARY);
  }

  @Test
  void onlyHostsKnowHosts() {
    noClasses()
        .that()
        .resideOutsideOfPackages("..runtime.lwjgl..", "..runtime.testing..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..runtime.lwjgl..", "..runtime.testing..")
        .check(LIBRARY);
  }

  @Test
  void theDirectorKnowsNoPlacesAndNoTools() {
    noClasses()
        .that()
        .resideInAnyPackage("..internal.director", "..internal.scope", "..internal.arena")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("..internal.places", "..model.definition", "..internal.tools")
        .check(LIBRARY);
  }

  @Test
  void onlyTheDirectorsFacadeStartsAGame() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(Director.class)
        .should()
        .callConstructorWhere(
            describe(
                "makes a game", call -> call.getTargetOwner().isEquivalentTo(RunningGame.class)))
        .check(LIBRARY);
  }

  @Test
  void theWindowDrivesTheDirectorAsAnyOtherHostWould() {
    noClasses()
        .that()
        .resideInAPackage("..runtime.lwjgl..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("..runtime.internal.director..")
        .check(LIBRARY);
  }

  @Test
  void theModelKnowsNoCompilerAndNoRuntime() {
    noClasses()
        .that()
        .resideInAPackage("dev.sceneflow.model..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "javax.annotation.processing..",
            "javax.lang.model.element..",
            "javax.tools..",
            "com.sun.source..",
            "dev.sceneflow.runtime..")
        .check(LIBRARY);
  }

  @Test
  void nothingReflectsOrScansButToFindAnOptionalModule() {
    noClasses()
        .that()
        .doNotBelongToAnyOf(DevelopmentTools.class, StoryboardWindows.class)
        .should()
        .dependOnClassesThat()
        .resideInAPackage("java.lang.reflect..")
        .orShould()
        .dependOnClassesThat()
        .belongToAnyOf(ServiceLoader.class)
        .orShould()
        .callMethodWhere(describe("finds classes or members by name", ArchitectureTest::looksUp))
        .check(LIBRARY);
  }

  @Test
  void noStateIsStaticButTheHeapsReserve() {
    fields()
        .that()
        .areStatic()
        .and()
        .doNotHaveFullName("dev.sceneflow.runtime.internal.code.HeapReserve.block")
        .should()
        .beFinal()
        .andShould()
        .notHaveRawType(
            describe(
                "made to be changed",
                type ->
                    type.getPackageName().startsWith("java.util.concurrent")
                        || type.isAssignableTo(ThreadLocal.class)))
        .check(LIBRARY);
  }

  /** A class comes from {@code <module>/target}, as a file or in a jar. */
  private static String moduleOf(JavaClass type) {
    return type.getSource()
        .orElseThrow()
        .getUri()
        .toString()
        .replaceFirst(".*/([^/]+)/target/.*", "$1");
  }

  private static boolean looksUp(JavaMethodCall call) {
    return call.getTargetOwner()
            .getName()
            .matches("java.lang.(Class|ClassLoader|invoke.MethodHandles.Lookup)")
        && call.getName().matches("forName|loadClass|getResources|newInstance|find.*");
  }
}

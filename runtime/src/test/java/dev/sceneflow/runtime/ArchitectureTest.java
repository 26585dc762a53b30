package dev.sceneflow.runtime;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.sceneflow.runtime.internal.tools.DevelopmentTools;
import dev.sceneflow.runtime.testing.internal.StoryboardWindows;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;

/** Holds the lines between the library's parts. */
final class ArchitectureTest {
  private static final JavaClasses LIBRARY =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("-tests.jar"))
          .importPackages("dev.sceneflow");

  @Test
  void onePackageTouchesLwjgl() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.sceneflow.runtime.lwjgl..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.lwjgl..")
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
  void noStateIsStatic() {
    fields()
        .that()
        .areStatic()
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

  private static boolean looksUp(JavaMethodCall call) {
    return call.getTargetOwner()
            .getName()
            .matches("java.lang.(Class|ClassLoader|invoke.MethodHandles.Lookup)")
        && call.getName().matches("forName|loadClass|getResources|newInstance|find.*");
  }
}

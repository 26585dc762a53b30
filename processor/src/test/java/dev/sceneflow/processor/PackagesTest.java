package dev.sceneflow.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Holds the lines between the processor's packages. */
final class PackagesTest {
  private static final JavaClasses PROCESSOR =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.sceneflow.processor");

  @Test
  void noPackagesFormACycle() {
    // Matching from one level up makes the root package a slice too.
    slices().matching("dev.sceneflow.(**)").should().beFreeOfCycles().check(PROCESSOR);
  }

  @Test
  void reportsKnowNoCompiler() {
    noClasses()
        .that()
        .resideInAPackage("..processor.report..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "..processor.compiler..",
            "..processor.spec..",
            "javax.lang.model..",
            "com.sun.source..")
        .check(PROCESSOR);
  }

  @Test
  void onlyTheLayoutNamesElk() {
    noClasses()
        .that()
        .haveSimpleNameNotEndingWith("ElkLayout")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.eclipse.elk..")
        .check(PROCESSOR);
  }
}

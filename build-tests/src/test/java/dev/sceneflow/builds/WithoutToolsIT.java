package dev.sceneflow.builds;

import static java.io.File.pathSeparator;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ships a game without development mode and the test kit, as the docs say. */
final class WithoutToolsIT {
  @TempDir Path folder;

  @Test
  void mavenExcludesBoth() throws Exception {
    Voyage voyage = Voyage.compiledBy(Jars.today(), Layout.CLASS_PATH, folder);
    String dependencies = new Page("docs/shipping.md").block("xml", "sceneflow-devtools");
    Maven.writePom(voyage.project(), "<dependencies>" + dependencies + "</dependencies>");
    Maven.in(folder)
        .with(Maven.BUILD_CLASSPATH, "-DincludeScope=runtime", "-Dmdep.outputFile=game.path")
        .succeeds();

    BuiltVoyage game = voyage.on(new Jars(voyage.project().read("game.path"), ""));
    game.assertHasNoDevelopmentMode();
    game.assertHasNoTestKit();
    game.assertPlaysInAWindow();
  }

  @Test
  void aModuleCompilesAndRunsWithoutDevelopmentMode() throws Exception {
    String devtools = Jars.today().named("sceneflow-devtools").get(0).toString();
    String path = Checkout.gamePath().replace(devtools + pathSeparator, "");
    Jars jars = new Jars(path, Checkout.processorPath());

    BuiltVoyage game = Voyage.compiledBy(jars, Layout.MODULE_PATH, folder).on(jars);

    game.assertHasNoDevelopmentMode();
    game.assertPlaysInAWindow();
  }
}

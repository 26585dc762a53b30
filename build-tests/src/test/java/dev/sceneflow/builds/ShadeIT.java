package dev.sceneflow.builds;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds with the release's own {@code pom.xml}, which shades the game in three ways. */
final class ShadeIT {
  /** The plugin cannot read those classes of LWJGL's, and to relocate it must read all. */
  private static final String RELOCATED =
      """
      <relocations><relocation>
        <pattern>dev.sceneflow</pattern><shadedPattern>voyage.flow</shadedPattern>
      </relocation></relocations>
      <filters><filter>
        <artifact>org.lwjgl:*</artifact><excludes><exclude>META-INF/versions/27/**</exclude></excludes>
      </filter>
      """;

  private static final String MINIMIZED = "<minimizeJar>true</minimizeJar><filters>";

  @TempDir static Path folder;

  @BeforeAll
  static void shade() throws Exception {
    String plugin = Release.page("docs/shipping.md").block("xml", "maven-shade-plugin");
    String execution =
        plugin.substring(plugin.indexOf("<execution>"), plugin.indexOf("</executions>"));
    String others =
        variant(execution, "relocated", RELOCATED) + variant(execution, "minimized", MINIMIZED);
    Maven.writePom(
        Voyage.asOneProject(folder),
        Release.page("README.md")
            .block("xml", "sceneflow-processor")
            .replace("</plugins>", plugin.replace(execution, execution + others) + "</plugins>"));
    Maven.in(folder).with("package").succeeds();
  }

  @Test
  void asDocumented() throws Exception {
    jar("game").assertWorks();
    jar("game").assertOpensTheInspectorInAWindow();
  }

  @Test
  void relocated() throws Exception {
    jar("relocated").assertWorks();
    jar("relocated").assertOpensTheInspectorInAWindow();
  }

  /** With no window, since minimizing drops classes that LWJGL needs. */
  @Test
  void minimized() throws Exception {
    jar("minimized").assertWorks();
  }

  private static String variant(String execution, String name, String upToItsFilters) {
    return execution
        .replace("<execution>", "<execution><id>" + name + "</id>")
        .replace("${project.artifactId}", name)
        .replace("<filters>", upToItsFilters);
  }

  private static BuiltVoyage jar(String name) {
    return BuiltVoyage.inJar(folder.resolve("target/" + name + ".jar"));
  }
}

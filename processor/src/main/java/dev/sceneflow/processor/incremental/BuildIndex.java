package dev.sceneflow.processor.incremental;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import javax.annotation.processing.Filer;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.tools.StandardLocation;

/**
 * What a build leaves in the class output for the next, which may be shown only one file.
 *
 * @param classes each scene, group and layer, with its source's path from the class output if known
 * @param generated the types that were generated
 */
record BuildIndex(Map<String, String> classes, Set<String> generated) {
  static final String PATH = "META-INF/sceneflow/index.tsv";

  /** The index at {@code location}; an empty one if there is none, or it cannot be read. */
  static BuildIndex read(Filer filer, StandardLocation location) {
    BuildIndex index = new BuildIndex(new TreeMap<>(), new TreeSet<>());
    try (InputStream in = filer.getResource(location, "", PATH).openInputStream()) {
      for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
        String[] fields = line.split("\t", -1);
        if (fields.length == 3 && fields[0].equals("class") && SourceVersion.isName(fields[1])) {
          index.classes.put(fields[1], fields[2]);
        } else if (fields.length == 2
            && fields[0].equals("generated")
            && SourceVersion.isName(fields[1])) {
          index.generated.add(fields[1]);
        }
      }
    } catch (IOException | IllegalArgumentException none) {
      // A clean build.
    }
    return index;
  }

  void write(Filer filer, Element... origins) throws IOException {
    StringBuilder text =
        new StringBuilder(
            "# SceneFlow's notes for partial compiles. The game does not read them.\n");
    classes.forEach((name, source) -> text.append("class\t" + name + "\t" + source + "\n"));
    generated.forEach(name -> text.append("generated\t" + name + "\n"));
    try (OutputStream out =
        filer.createResource(StandardLocation.CLASS_OUTPUT, "", PATH, origins).openOutputStream()) {
      out.write(text.toString().getBytes(UTF_8));
    }
  }
}

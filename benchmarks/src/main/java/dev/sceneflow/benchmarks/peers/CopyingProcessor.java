package dev.sceneflow.benchmarks.peers;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.annotation.processing.SupportedOptions;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Writes the sources of the folder {@code -Acopies} as its own: the least that javac lets any
 * generator of them cost.
 */
@SupportedAnnotationTypes("*")
@SupportedOptions("copies")
public final class CopyingProcessor extends AbstractProcessor {
  private boolean done;

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    if (!done) {
      done = true;
      File folder = new File(requireNonNull(processingEnv.getOptions().get("copies")));
      for (File file : requireNonNull(folder.listFiles())) {
        copy(file);
      }
    }
    return false;
  }

  private void copy(File file) {
    String name = "game." + file.getName().replace(".java", "");
    try (Writer source = processingEnv.getFiler().createSourceFile(name).openWriter()) {
      source.write(Files.readString(file.toPath()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.sceneflow.processor;

import com.google.auto.service.AutoService;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;

/**
 * Recognises SceneFlow's options in a compile that has no scenes, such as that of a game's tests.
 * javac would otherwise warn that no processor knew them, and {@code -Werror} would fail.
 */
@AutoService(Processor.class)
public sealed class OptionsProcessor extends AbstractProcessor permits SceneFlowProcessor {
  /** Made by the compiler. */
  public OptionsProcessor() {}

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  /** Misspelt options count as ours, since we can say what was meant and the compiler cannot. */
  @Override
  public Set<String> getSupportedOptions() {
    return Options.namesIn(processingEnv.getOptions());
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return getSupportedOptions().isEmpty() ? Set.of() : Set.of("*");
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return false;
  }
}

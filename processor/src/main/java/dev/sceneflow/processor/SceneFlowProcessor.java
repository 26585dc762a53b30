package dev.sceneflow.processor;

import com.google.auto.service.AutoService;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Generates a game's navigators and registry, checks its flow, and writes the reports. */
@AutoService(Processor.class)
public final class SceneFlowProcessor extends OptionsProcessor {
  private @Nullable Build build;

  /** Made by the compiler. */
  public SceneFlowProcessor() {}

  /**
   * A partial compile matters even with no annotation in it: the last one may just have been
   * removed.
   */
  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(build().followsAnEarlierOne() ? "*" : Mirror.PACKAGE + "*");
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // Only our own, for the reason below.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    build().process(round);
    // Unclaimed annotations draw a lint warning, but claiming another processor's would starve it.
    List<String> names =
        annotations.stream()
            .map(type -> type.getQualifiedName().toString())
            .filter(name -> !name.startsWith("java.lang."))
            .toList();
    return !names.isEmpty() && names.stream().allMatch(name -> name.startsWith(Mirror.PACKAGE));
  }

  private Build build() {
    if (build == null) {
      build = new Build(new CompilerEnv(processingEnv), new Options(processingEnv.getOptions()));
    }
    return build;
  }
}

package dev.sceneflow.processor.places;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeName;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.definition.ArgumentShape;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Folders;
import dev.sceneflow.processor.compiler.Options;
import dev.sceneflow.processor.message.Site;
import dev.sceneflow.processor.spec.ArgumentSpec;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.write.SourceWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.TypeElement;

/**
 * The game's resources: its shaders, and the definition folders with the enum that each becomes.
 */
public final class PlaceFolders {
  private final SourceWriter sources;
  private final ResourceFinder finder;
  private final Map<ClassName, PlaceFolder> byEnum = new TreeMap<>();

  /** Finds resources as {@code options} say, and writes to {@code sources}. */
  public PlaceFolders(CompilerEnv env, Folders folders, Options options, SourceWriter sources) {
    this.sources = sources;
    finder =
        new ResourceFinder(
            env.filer(), folders, options.resources().map(Path::toString).orElse(null));
  }

  /** Whether there is a file at this path from the resource root. */
  public boolean hasResource(String path) {
    return finder.find(path).filter(Files::isRegularFile).isPresent();
  }

  /** Reads a scene's folder, and writes its enum. */
  public void add(TypeElement scene, String folder) {
    ClassName name = Generated.definitions(ClassName.get(scene));
    PlaceFolder places =
        PlaceFolder.read(finder, scene.getQualifiedName().toString(), folder, name);
    byEnum.put(name, places);
    sources.write(
        name, places.enumType(), Site.of(scene).annotation("Scene", 0), Set.of(), List.of(scene));
  }

  /** Checks every trigger against the flow. */
  public PlaceGraph link(TransitionTable table, FlowSpec flow) {
    return PlaceGraph.of(
        table,
        byEnum.values(),
        scene -> flow.scene(scene).arguments().stream().map(this::shapeOf).toList());
  }

  private ArgumentShape shapeOf(ArgumentSpec argument) {
    TypeName type = argument.type().name();
    PlaceFolder folder = type instanceof ClassName name ? byEnum.get(name) : null;
    if (folder != null) {
      return folder.argument(argument.name());
    }
    return switch (argument.form()) {
      case PLAIN -> ArgumentShape.of(argument.name(), type.toString());
      case ENUM -> ArgumentShape.ofEnum(argument.name(), type.toString(), argument.constants());
      case RECORD ->
          ArgumentShape.ofRecord(
              argument.name(),
              type.toString(),
              argument.components().stream().map(this::shapeOf).toList());
    };
  }
}

package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.model.definition.DefinitionReader;
import dev.sceneflow.model.definition.TriggerLinker;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One place's last good definition, which in development mode follows the file that is edited. */
final class PlaceFile {
  private final DefinitionKey key;
  private final URL packaged;
  private final @Nullable SourceFile source;
  private final TriggerLinker linker;
  private @Nullable LoadedDefinition definition;
  private byte[] content = {};
  private @Nullable AssetException error;

  PlaceFile(DefinitionKey key, URL packaged, @Nullable SourceFile source, TriggerLinker linker) {
    this.key = key;
    this.packaged = packaged;
    this.source = source;
    this.linker = linker;
  }

  /** The definition for a new visit. While the source is broken, that is an earlier one. */
  LoadedDefinition load() {
    if (source != null && source.takeChange()) {
      readSource(source.path());
    }
    if (definition == null) {
      try {
        definition = parse(key.resource(), readPackaged());
      } catch (AssetException e) {
        // The source's error names the file that there is any point in editing.
        throw error == null ? e : error;
      }
    }
    return definition;
  }

  /** Reads the source again if it has been saved. */
  void refresh() {
    if (source != null && source.isSettled() && source.takeChange()) {
      readSource(source.path());
    }
  }

  boolean isCurrent(LoadedDefinition visited) {
    return visited == definition;
  }

  /** What is wrong with the source as it was last saved. Each broken save gives a new one. */
  @Nullable AssetException error() {
    return error;
  }

  private void readSource(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      byte[] saved = DefinitionReader.bytes(in);
      if (definition == null || !Arrays.equals(saved, content)) {
        definition = parse(path.toString(), saved);
      }
      error = null;
    } catch (IOException e) {
      error = unreadable(path.toString(), e);
    } catch (AssetException e) {
      error = e;
    }
  }

  private byte[] readPackaged() {
    try (InputStream in = packaged.openStream()) {
      return DefinitionReader.bytes(in);
    } catch (IOException e) {
      throw unreadable(key.resource(), e);
    }
  }

  private LoadedDefinition parse(String file, byte[] bytes) {
    LoadedDefinition parsed = LoadedDefinition.read(file, key.placeName(), bytes, linker);
    if (source != null) {
      content = bytes;
    }
    return parsed;
  }

  private static AssetException unreadable(String file, IOException cause) {
    return new AssetException(file + " could not be read: " + cause, cause);
  }
}

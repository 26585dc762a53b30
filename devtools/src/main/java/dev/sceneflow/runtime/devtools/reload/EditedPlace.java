package dev.sceneflow.runtime.devtools.reload;

import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.internal.places.LoadedDefinition;
import dev.sceneflow.runtime.internal.places.PlaceFile;
import dev.sceneflow.runtime.world.Definition;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One place's last good definition, which follows the files that are edited. */
final class EditedPlace {
  private static final long POLL_NANOS = 100_000_000;

  private final PlaceFile file;
  private final SourceFile source;

  /** The source, and all else that its last reading asked for, found or not. */
  private final Map<Path, SourceFile> watched = new HashMap<>();

  private @Nullable LoadedDefinition definition;
  private @Nullable AssetException error;
  private @Nullable AssetException reported;
  private @Nullable Long lastPoll;

  EditedPlace(PlaceFile file, SourceFile source) {
    this.file = file;
    this.source = source;
    watched.put(source.path(), source);
  }

  /** The definition for a new visit. While the source is broken, that is an earlier one. */
  LoadedDefinition load() {
    if (ask(SourceFile::takeChange).contains(true)) {
      readSource();
    }
    if (definition == null) {
      try {
        definition = file.packaged();
      } catch (AssetException e) {
        // The source's error names the file that there is any point in editing.
        throw error == null ? e : error;
      }
    }
    return definition;
  }

  /**
   * Says what became of the file since a visit got {@code visited}. Looks at the disk ten times a
   * second at most.
   */
  @SuppressWarnings("ReferenceEquality")
  News poll(long nanoTime, Definition visited) {
    if (lastPoll == null || nanoTime - lastPoll >= POLL_NANOS) {
      lastPoll = nanoTime;
      if (!ask(SourceFile::isSettled).contains(false)
          && ask(SourceFile::takeChange).contains(true)) {
        readSource();
      }
    }
    if (error != null && error != reported) {
      reported = error;
      return News.BROKEN;
    }
    return visited == definition ? News.NONE : News.RELOAD;
  }

  /** The faults of the last save, one a line, until a good save follows. */
  Optional<String> error() {
    return Optional.ofNullable(error).map(AssetException::getMessage);
  }

  /** Each file is asked, since it compares itself with what it was the last time. */
  private List<Boolean> ask(Predicate<SourceFile> question) {
    return watched.values().stream().map(question::test).toList();
  }

  private InputStream openAndWatch(String resource) throws IOException {
    Path path = PlaceFormat.Resources.beside(source.path(), file.resource(), resource);
    watched.computeIfAbsent(path, SourceFile::new).takeChange();
    return Files.newInputStream(path);
  }

  private void readSource() {
    watched.keySet().retainAll(List.of(source.path()));
    try {
      LoadedDefinition saved = file.read(source.path().toString(), this::openAndWatch);
      if (definition == null || !saved.content().equals(definition.content())) {
        definition = saved;
      }
      error = null;
    } catch (AssetException e) {
      error = e;
    }
  }

  /** What became of a visit's file. */
  enum News {
    /** Nothing new. */
    NONE,
    /** A new visit would get a newer definition. Said each time until this visit is replaced. */
    RELOAD,
    /** A save has faults, which {@link EditedPlace#error} gives. Said once for each such save. */
    BROKEN
  }
}

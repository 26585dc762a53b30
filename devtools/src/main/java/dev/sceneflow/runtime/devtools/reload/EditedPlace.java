package dev.sceneflow.runtime.devtools.reload;

import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.internal.places.LoadedDefinition;
import dev.sceneflow.runtime.internal.places.PlaceFile;
import dev.sceneflow.runtime.world.Definition;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One place's last good definition, which follows the file that is edited. */
final class EditedPlace {
  private static final long POLL_NANOS = 100_000_000;

  private final PlaceFile file;
  private final SourceFile source;
  private @Nullable LoadedDefinition definition;
  private @Nullable AssetException error;
  private @Nullable AssetException reported;
  private @Nullable Long lastPoll;

  EditedPlace(PlaceFile file, SourceFile source) {
    this.file = file;
    this.source = source;
  }

  /** The definition for a new visit. While the source is broken, that is an earlier one. */
  LoadedDefinition load() {
    if (source.takeChange()) {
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
      if (source.isSettled() && source.takeChange()) {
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

  private void readSource() {
    try {
      LoadedDefinition saved =
          file.read(
              source.path().toString(),
              PlaceFormat.Resources.around(source.path(), file.resource()));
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

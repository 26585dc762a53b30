package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.model.definition.DefinitionFile.BoxEntry;
import dev.sceneflow.model.definition.Link;
import dev.sceneflow.runtime.world.Trigger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A trigger, with the checked transition that it fires. */
final class LoadedTrigger extends LoadedBox implements Trigger {
  private final @Nullable Link link;

  LoadedTrigger(String file, BoxEntry entry, int index, @Nullable Link link) {
    super(file, entry, index);
    this.link = link;
  }

  @Nullable Link link() {
    return link;
  }

  @Override
  public Optional<String> transition() {
    return Optional.ofNullable(link).map(fired -> fired.transition().name());
  }

  @Override
  public String toString() {
    return describe(this, "trigger");
  }
}

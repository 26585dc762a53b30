package dev.sceneflow.runtime.internal.save;

import dev.sceneflow.runtime.internal.save.value.Form;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import dev.sceneflow.runtime.save.Snapshot;
import dev.sceneflow.runtime.spi.Binding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot that has been decoded and checked in full. The game gets its values, so it serves
 * once.
 *
 * @param fields those of the groups and layers, and then of each scene, bottom first
 */
public record Restoration(Snapshot source, StackDescription stack, List<Fields> fields) {

  /** What one instance of a class is given. A value may be {@link Form#ABSENT}. */
  public static final class Fields {
    final Binding<?> owner;
    final @Nullable Object[] values;

    public Fields(Binding<?> owner, @Nullable Object[] values) {
      this.owner = owner;
      this.values = values;
    }

    public Binding<?> owner() {
      return owner;
    }

    @SuppressWarnings({"ReferenceEquality", "NullAway"}) // A field is as null as it was saved.
    public <T> void setOn(Binding<T> binding, T instance) {
      for (int i = 0; i < values.length; i++) {
        if (values[i] != Form.ABSENT) {
          binding.restoreField(instance, i, values[i]);
        }
      }
    }
  }
}

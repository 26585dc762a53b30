package dev.sceneflow.runtime.internal.save;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.internal.save.value.Form;
import dev.sceneflow.runtime.save.Snapshot;
import dev.sceneflow.runtime.spi.Binding;
import dev.sceneflow.runtime.spi.LayerBinding;
import dev.sceneflow.runtime.spi.SavedClass;
import dev.sceneflow.runtime.spi.SceneBinding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The instances that a snapshot is to hold. Their fields are read only when it is taken. */
public final class SnapshotDraft {
  private final SavedFlow flow;
  private final SnapshotWriter writer = new SnapshotWriter();

  public SnapshotDraft(SavedFlow flow) {
    this.flow = flow;
  }

  /** Adds a saved scene on top. One that has yet to load has no {@code instance}. */
  public <S> void scene(
      SceneBinding<S> binding,
      @Nullable S instance,
      List<@Nullable Object> arguments,
      @Nullable TransitionInfo push) {
    SavedClass saved = requireNonNull(flow.of(binding));
    writer.scene(
        saved.id(),
        push == null ? null : push.name(),
        push == null ? null : push.onResult().orElse(null),
        out -> Form.of(saved.arguments()).write(arguments.toArray(), out),
        instance == null ? null : fields(saved, binding, instance));
  }

  /** Adds a group or a layer, if it is saved. */
  public <T> void shared(Binding<T> binding, T instance) {
    SavedClass saved = flow.of(binding);
    if (saved != null && isGameWide(binding)) {
      writer.layer(saved.id(), fields(saved, binding, instance));
    } else if (saved != null) {
      writer.group(saved.id(), fields(saved, binding, instance));
    }
  }

  /** Adds a game-wide layer that has no instance just now, if it is saved. */
  public void absentLayer(Restoration.Fields last) {
    SavedClass saved = flow.of(last.owner);
    if (saved != null) {
      writer.layer(saved.id(), out -> Form.of(saved.fields()).write(last.values, out));
    }
  }

  public Snapshot take() {
    return writer.finish(null);
  }

  public static boolean isGameWide(Binding<?> binding) {
    return binding instanceof LayerBinding<?> layer && layer.info().group().isEmpty();
  }

  private static <T> SnapshotWriter.Part fields(SavedClass saved, Binding<T> binding, T instance) {
    return out -> Form.of(saved.fields()).write(binding.savedFields(instance), out);
  }
}

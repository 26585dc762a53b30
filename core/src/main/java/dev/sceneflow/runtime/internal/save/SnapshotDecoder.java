package dev.sceneflow.runtime.internal.save;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.internal.save.value.Form;
import dev.sceneflow.runtime.internal.save.value.Misfit;
import dev.sceneflow.runtime.internal.stack.StackDescription;
import dev.sceneflow.runtime.save.SaveException;
import dev.sceneflow.runtime.save.Snapshot;
import dev.sceneflow.runtime.spi.Binding;
import dev.sceneflow.runtime.spi.SavedClass;
import dev.sceneflow.runtime.spi.SavedType;
import dev.sceneflow.runtime.spi.SceneBinding;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes a game's values from one snapshot, and checks its stack against the flow. It changes
 * nothing.
 */
public final class SnapshotDecoder {
  private final SavedFlow flow;
  private final Snapshot snapshot;
  private final SnapshotContents contents;
  private final List<Restoration.Fields> fields = new ArrayList<>();
  private final List<StackDescription.Entry> stack = new ArrayList<>();

  public SnapshotDecoder(SavedFlow flow, Snapshot snapshot) {
    this.flow = flow;
    this.snapshot = snapshot;
    contents = JsonSnapshot.of(snapshot).contents();
  }

  /** All of it. {@code places} says whether a scene's place and entrance are there. */
  public Restoration all(SceneContent.Opener places) {
    try {
      shared(binding -> true);
      for (SnapshotContents.Entry entry : contents.stack()) {
        if (!add(entry, places)) {
          break;
        }
      }
      if (stack.isEmpty() && !contents.stack().isEmpty()) {
        SnapshotContents.Entry bottom = contents.stack().get(0);
        throw new Misfit(
            bottom.position(),
            "The game has dropped "
                + Spelling.quote(bottom.id())
                + ", where this save would continue.");
      }
      return new Restoration(snapshot, new StackDescription(stack), fields);
    } catch (Misfit e) {
      throw e.in(contents.origin());
    }
  }

  /** Like {@link #all}, and refuses one that has nowhere to continue. */
  public Restoration toContinue(SceneContent.Opener places) {
    if (contents.stack().isEmpty()) {
      throw new SaveException(
          contents.origin()
              + " has no scene to continue at, since none that is @Saved was on the stack when it was taken.",
          null);
    }
    return all(places);
  }

  public List<Restoration.Fields> gameWideLayers() {
    try {
      shared(SnapshotDraft::isGameWide);
      return fields;
    } catch (Misfit e) {
      throw e.in(contents.origin());
    }
  }

  private void shared(Predicate<Binding<?>> wanted) {
    Set<Binding<?>> seen = new HashSet<>();
    for (List<Value.Member> members : List.of(contents.groups(), contents.layers())) {
      for (Value.Member member : members) {
        Binding<?> binding = flow.shared().get(member.key());
        if (binding == null && !flow.mayLeaveOut(member.key(), null)) {
          throw Misfit.unknown(
              member.position(),
              "The game",
              "saved group or layer",
              member.key(),
              flow.shared().keySet());
        } else if (binding != null && !seen.add(binding)) {
          throw new Misfit(
              member.position(),
              Spelling.quote(member.key()) + " is in the save twice. Keep one of them.");
        } else if (binding != null && wanted.test(binding)) {
          addFields(binding, member.value());
        }
      }
    }
  }

  /** False if the scene is left out. */
  private boolean add(SnapshotContents.Entry entry, SceneContent.Opener places) {
    SceneBinding<?> scene = flow.scenes().get(entry.id());
    String lower = stack.isEmpty() ? null : stack.get(stack.size() - 1).scene();
    TransitionInfo push =
        scene == null || lower == null
            ? null
            : flow.stacks()
                .push(
                    lower,
                    scene.info().name(),
                    Objects.toString(entry.push(), ""),
                    Optional.ofNullable(entry.onResult()))
                .orElse(null);
    if (scene == null
        || (lower == null ? !flow.stacks().canBeAtBottom(scene.info().name()) : push == null)) {
      if (flow.mayLeaveOut(entry.id(), scene)) {
        return false;
      }
      throw scene == null
          ? Misfit.unknown(
              entry.position(), "The game", "saved scene", entry.id(), flow.scenes().keySet())
          : Misfit.newer(
              entry.position(),
              "The flow has no such way to put "
                  + entry.id()
                  + (lower == null
                      ? " at the bottom of the stack."
                      : " above " + Names.simple(lower) + ".")
                  + Misfit.NEWER_OR_EDITED);
    }
    SavedClass saved = requireNonNull(flow.of(scene));
    Value given =
        entry.arguments() == null ? Value.emptyObject(entry.position()) : entry.arguments();
    StackDescription.Entry placed =
        new StackDescription.Entry(
            scene.info().name(), read(saved, saved.arguments(), given), push);
    try {
      places.check(scene, placed.arguments());
    } catch (IllegalArgumentException | AssetException e) {
      throw new Misfit(given.position(), String.valueOf(e.getMessage()));
    }
    stack.add(placed);
    addFields(scene, entry.fields());
    return true;
  }

  private void addFields(Binding<?> binding, @Nullable Value json) {
    SavedClass saved = requireNonNull(flow.of(binding));
    fields.add(
        new Restoration.Fields(
            binding, json == null ? new Object[0] : read(saved, saved.fields(), json)));
  }

  private static Object[] read(SavedClass owner, SavedType values, Value json) {
    try {
      return (Object[]) requireNonNull(Form.of(values).read(json));
    } catch (Misfit e) {
      throw e.within(owner.id());
    }
  }
}

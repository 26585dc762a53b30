package dev.sceneflow.runtime.testing;

import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.ValueParser;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.save.SaveException;
import dev.sceneflow.runtime.save.Snapshot;
import dev.sceneflow.runtime.spi.Wiring;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The snapshots that a walk takes, each of which must come back the same from a new game. */
final class SavePoints {
  private final Trip.Setup setup;
  private final Problems problems;
  private final Set<Snapshot> seen = new HashSet<>();
  private final Map<Snapshot, Footsteps> waiting = new LinkedHashMap<>();

  SavePoints(Trip.Setup setup, Problems problems) {
    this.setup = setup;
    this.problems = problems;
  }

  void take(Stepper game, Footsteps path) {
    try {
      Snapshot snapshot = game.snapshot();
      if (!snapshot.scenes().isEmpty() && seen.add(snapshot)) {
        waiting.put(snapshot, path);
      }
    } catch (SaveException e) {
      problems.add(String.valueOf(e.getMessage()), path);
    }
  }

  /** For when the trip is over, since a host's surface plays one game at a time. */
  void restoreAll() {
    waiting.forEach((snapshot, path) -> restore(snapshot, path.then("restore", new Object[0])));
    waiting.clear();
  }

  private void restore(Snapshot saved, Footsteps path) {
    FlowListener failures =
        new FlowListener() {
          @Override
          public void onFailure(SceneFailure failure) {
            problems.threw(failure, path);
          }
        };
    try {
      Wiring wiring = setup.games().get().wiring().startFrom(Snapshot.fromJson(saved.toJson()));
      Stepper game =
          new Stepper(
              () -> wiring,
              setup.host(),
              setup.options().withListener(failures),
              owner -> List.of());
      try {
        game.access().steer();
        game.start();
        Snapshot restored = game.snapshot();
        // With other scenes, one has thrown.
        if (restored.scenes().equals(saved.scenes())) {
          difference("", parse(saved), parse(restored))
              .ifPresent(
                  found ->
                      problems.add(
                          "A restore changed "
                              + found
                              + " A hook or a codec does not keep it as it was saved.",
                          path));
        }
        game.advance(Trip.STAY);
      } finally {
        game.director().close();
      }
    } catch (SceneFailure heardAlready) {
      // The listener has noted it.
    } catch (SaveException | AssertionError e) {
      problems.add("A snapshot cannot be restored. " + e.getMessage(), path);
    }
  }

  private static Optional<String> difference(String path, Value before, Value after) {
    if (unordered(before).equals(unordered(after))) {
      return Optional.empty();
    }
    List<String> keys = before.members().stream().map(Value.Member::key).toList();
    for (Value.Member now : after.members()) {
      int index = keys.indexOf(now.key());
      Optional<String> found =
          index < 0
              ? Optional.empty()
              : difference(
                  path + "." + now.key(), before.members().get(index).value(), now.value());
      if (found.isPresent()) {
        return found;
      }
    }
    for (int i = 0;
        i < before.items().size() && before.items().size() == after.items().size();
        i++) {
      Optional<String> found =
          difference(path + "[" + i + "]", before.items().get(i), after.items().get(i));
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.of(
        path.substring(Math.min(1, path.length()))
            + " from "
            + before.describe()
            + " to "
            + after.describe()
            + ".");
  }

  /** A set or a map that a constructor copies may come back in another order. */
  private static Object unordered(Value value) {
    return List.of(
        value.kind(),
        value.text(),
        value.items().stream()
            .collect(Collectors.groupingBy(SavePoints::unordered, Collectors.counting())),
        value.members().stream()
            .collect(Collectors.toMap(Value.Member::key, member -> unordered(member.value()))));
  }

  private static Value parse(Snapshot snapshot) {
    try {
      return ValueParser.parseSave(snapshot.toBytes());
    } catch (FatalFault e) {
      throw new AssertionError(e.getMessage(), e);
    }
  }
}

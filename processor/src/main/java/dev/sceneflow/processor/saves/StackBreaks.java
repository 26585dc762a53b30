package dev.sceneflow.processor.saves;

import dev.sceneflow.model.value.PlaceName;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.SavedParts;
import dev.sceneflow.processor.spec.SceneArgument;
import dev.sceneflow.processor.spec.SceneSpec;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds the classes and the stacks that a release could save and this build cannot restore. */
final class StackBreaks {
  private final Release release;
  private final SavedGame game;
  private final Entrances entrances;
  private final Consumer<Break> breaks;
  private final ValueBreaks values;

  StackBreaks(Release release, SavedGame game, Entrances entrances, Consumer<Break> breaks) {
    this.release = release;
    this.game = game;
    this.entrances = entrances;
    this.breaks = breaks;
    values = new ValueBreaks(release, game, breaks);
  }

  void find() {
    release.scenes.forEach((id, old) -> heir(id, true).ifPresent(now -> compare(id, old, now)));
    Map<String, String> heirs = new HashMap<>();
    release.shared.forEach(
        (id, fields) ->
            heir(id, false)
                .ifPresent(
                    now -> {
                      values.compare(fields, SavedGame.saved(now).fields());
                      if (release.gameWide.contains(id)
                          && !game.isGameWide(now)
                          && !mayLeaveOut(id, now)) {
                        note(Mistake.BREAK_NOT_GAME_WIDE, siteOf(now), now.type().simpleName(), id);
                      }
                      String other = heirs.put(now.name(), id);
                      if (other != null) {
                        note(
                            Mistake.BREAK_TWO_NAMES,
                            siteOf(now),
                            now.type().simpleName(),
                            other,
                            id);
                      }
                    }));
  }

  /** The class that restores what was saved under this id. */
  private Optional<ClassSpec> heir(String id, boolean scene) {
    Optional<ClassSpec> heir = game.withId(id, scene);
    if (heir.isEmpty() && !game.isDropped(id)) {
      SceneSpec blamed =
          game.flow.ownScenes().stream()
              .min(
                  Comparator.comparing((SceneSpec each) -> !each.info().restores())
                      .thenComparing(each -> !each.info().initial()))
              .orElseThrow();
      note(Mistake.BREAK_CLASS_GONE, blamed.type().site(), scene ? "scene" : "group or layer", id);
    }
    return heir;
  }

  private void compare(String id, Release.Scene old, ClassSpec now) {
    values.compare(old.arguments(), SavedGame.saved(now).arguments());
    values.compare(old.fields(), SavedGame.saved(now).fields());
    if (old.bottom() && !game.stacks.canBeAtBottom(now.name()) && !mayLeaveOut(id, now)) {
      note(Mistake.BREAK_BOTTOM, siteOf(now), now.type().simpleName(), id);
    }
    for (Release.Push push : old.pushes()) {
      for (String above : push.scenes()) {
        game.withId(above, true)
            .filter(upper -> !mayLeaveOut(above, upper))
            .ifPresent(upper -> checkPush(now, push, upper, above));
      }
    }
    checkShared(id, old, now);
    checkEntrances(old, now);
  }

  private void checkPush(ClassSpec lower, Release.Push push, ClassSpec upper, String upperId) {
    if (game.stacks.push(lower.name(), upper.name(), push.name(), push.onResult()).isEmpty()) {
      note(
          Mistake.BREAK_STACK,
          siteOf(upper),
          upper.type().simpleName(),
          lower.type().simpleName(),
          push.name(),
          upperId);
    }
  }

  /** A scene that always stood on one with the same group has not lost it by leaving it. */
  private void checkShared(String id, Release.Scene old, ClassSpec now) {
    List<String> still = game.sharedBy(now.name());
    for (String shared : old.with()) {
      boolean alwaysBeneath =
          !old.bottom()
              && release.scenes.values().stream()
                  .filter(
                      lower -> lower.pushes().stream().anyMatch(push -> push.scenes().contains(id)))
                  .allMatch(lower -> lower.with().contains(shared));
      game.withId(shared, false)
          .filter(
              heir ->
                  !still.contains(heir.name())
                      && !alwaysBeneath
                      && !release.gameWide.contains(shared)
                      && !mayLeaveOut(shared, heir))
          .ifPresent(
              heir ->
                  note(
                      Mistake.BREAK_LEFT_GROUP,
                      siteOf(now),
                      now.type().simpleName(),
                      heir.type().simpleName(),
                      shared));
    }
  }

  private void checkEntrances(Release.Scene old, ClassSpec now) {
    List<SceneArgument> arguments = game.flow.scene(now.name()).arguments();
    List<String> names = arguments.stream().map(SceneArgument::name).toList();
    SavedParts saved = SavedGame.saved(now).arguments();
    for (int i = 0; i < arguments.size(); i++) {
      String place = arguments.get(i).shape().entranceOf();
      SavedParts.Part entrance = saved.parts().get(i);
      boolean keptAsItIs =
          old.arguments().keySet().stream()
              .anyMatch(name -> saved.find(name).equals(Optional.of(entrance)));
      SavedParts places =
          place == null
              ? null
              : game.types.get(saved.parts().get(names.indexOf(place)).type().toString());
      if (places != null && keptAsItIs) {
        old.entrances()
            .forEach(
                (was, ids) ->
                    places
                        .find(was)
                        .ifPresent(heir -> checkEntrances(entrance, places, heir.id(), ids)));
      }
    }
  }

  private void checkEntrances(
      SavedParts.Part entrance, SavedParts places, String place, List<String> ids) {
    for (String id : ids) {
      if (entrances.isMissing(new PlaceName(places.type().toString(), place), id)) {
        note(Mistake.BREAK_ENTRANCE, entrance.site(), place, id, entrance.id());
      }
    }
  }

  private boolean mayLeaveOut(String id, ClassSpec heir) {
    return game.isDropped(id) || game.isDropped(SavedGame.saved(heir).id());
  }

  private static Site siteOf(ClassSpec saved) {
    return SavedGame.saved(saved).site();
  }

  private void note(Mistake mistake, Site site, Object... details) {
    breaks.accept(Break.of(mistake, site, details));
  }
}

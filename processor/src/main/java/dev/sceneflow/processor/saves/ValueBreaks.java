package dev.sceneflow.processor.saves;

import static java.util.Objects.requireNonNull;

import com.squareup.javapoet.TypeName;
import dev.sceneflow.model.value.Scalar;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.saves.Release.ValueType;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.SavedParts;
import dev.sceneflow.processor.spec.SavedParts.Kind;
import dev.sceneflow.processor.spec.SavedParts.Migration;
import dev.sceneflow.processor.spec.SavedParts.Part;
import dev.sceneflow.processor.spec.SavedShape;
import dev.sceneflow.processor.spec.SceneSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Finds the values that a release could save and this build cannot read, by the runtime's own
 * rules.
 */
final class ValueBreaks {
  private final Release release;
  private final SavedGame game;
  private final Consumer<Break> breaks;
  private final Set<List<String>> compared = new HashSet<>();

  ValueBreaks(Release release, SavedGame game, Consumer<Break> breaks) {
    this.release = release;
    this.game = game;
    this.breaks = breaks;
  }

  /** Compares a scene's arguments, a class's fields or a record's components. */
  void compare(Map<String, ValueType> old, SavedParts now) {
    Set<String> unread = new LinkedHashSet<>(old.keySet());
    unread.removeAll(now.dropped());
    List<Part> lacking = new ArrayList<>();
    for (Part part : now.parts()) {
      List<String> names = part.names().stream().filter(old::containsKey).toList();
      unread.removeAll(names);
      ValueType type = names.isEmpty() ? null : old.get(names.get(0));
      if (names.size() > 1) {
        note(Mistake.BREAK_TWO_NAMES, part.site(), now.owner(), names.get(0), names.get(1));
      } else if (type != null && !fits(type, part.shape())) {
        note(
            Mistake.BREAK_TYPE,
            part.site(),
            now.owner(),
            part.name(),
            type,
            simple(part.type()),
            names.get(0));
      } else if (type == null || mayBeDropped(type, part.shape(), new HashSet<>())) {
        Optional<Migration> migration =
            now.migrations().stream()
                .filter(
                    each -> each.to().equals(part.id()) && old.keySet().containsAll(each.from()))
                .findFirst();
        migration.ifPresent(each -> check(each, old, now));
        migration.ifPresent(each -> unread.removeAll(each.from()));
        if (migration.isEmpty() && now.kind() != Kind.FIELD) {
          if (type == null) {
            lacking.add(part);
          } else {
            note(
                Mistake.BREAK_DROPPED_VALUE,
                part.site(),
                now.owner(),
                part.name(),
                simple(part.type()),
                part.id());
          }
        }
      }
    }
    for (String name : unread) {
      note(Mistake.BREAK_VALUE_GONE, now.site(), now.owner(), now.kind().noun(), name);
    }
    // With both gone and new ones it may be a rename, which is one cause.
    for (Part part : unread.isEmpty() ? lacking : List.<Part>of()) {
      note(
          Mistake.BREAK_NEW_VALUE,
          part.site(),
          now.owner(),
          now.kind().noun(),
          part.id(),
          simple(part.type()));
    }
  }

  private void check(Migration migration, Map<String, ValueType> old, SavedParts owner) {
    for (int i = 0; i < migration.from().size(); i++) {
      ValueType type = requireNonNull(old.get(migration.from().get(i)));
      SavedParts.Typed taken = migration.parameters().get(i);
      if (!fits(type, taken.shape()) || mayBeDropped(type, taken.shape(), new HashSet<>())) {
        note(
            Mistake.BREAK_MIGRATION,
            migration.site(),
            owner.owner(),
            migration.method(),
            migration.from().get(i),
            type,
            simple(taken.type()));
      }
    }
  }

  /** Whether the two are of one sort. What differs inside a named type is noted at that type. */
  private boolean fits(ValueType old, SavedShape declared) {
    SavedShape now = declared.inFile();
    boolean isSequence = old.of().size() == 1;
    Release.Parts parts = release.types.get(old.name());
    if (now instanceof SavedShape.ListOf list) {
      return isSequence && fits(old.of().get(0), list.item());
    } else if (now instanceof SavedShape.ArrayOf array) {
      return isSequence
          && fits(old.of().get(0), array.item())
          && !mayBeDropped(old.of().get(0), array.item(), new HashSet<>());
    } else if (now instanceof SavedShape.SetOf set) {
      return isSequence && old.name().equals("set") && fits(old.of().get(0), set.item());
    } else if (now instanceof SavedShape.MapOf map) {
      return old.of().size() == 2
          && fits(old.of().get(0), map.key())
          && fits(old.of().get(1), map.value());
    } else if (now instanceof SavedShape.Single single) {

      boolean mayBeNull = old.name().contains(".");
      return parts != null
          ? isName(parts.kind()) && single.scalar() == Scalar.STRING
          : Scalar.named(old.name()).filter(scalar -> scalar.fitsIn(single.scalar())).isPresent()
              && !(mayBeNull && single.type().isPrimitive());
    }
    SavedParts type = typeOf(now);
    if (parts == null
        || !(parts.kind() == type.kind() || (isName(parts.kind()) && isName(type.kind())))) {
      return false;
    }
    if (compared.add(List.of(old.name(), type.type().toString()))) {
      if (type.kind().isChoice()) {
        compareChoices(parts, type);
      } else {
        compare(parts.types(), type);
      }
    }
    return true;
  }

  private void compareChoices(Release.Parts old, SavedParts now) {
    for (String name : old.names()) {
      Optional<Part> part = now.find(name);
      ValueType type = old.types().get(name);
      if (part.isEmpty() && !now.dropped().contains(name)) {
        if (now.kind() == Kind.PLACE) {
          note(Mistake.BREAK_PLACE_GONE, sceneOf(now), now.owner(), name);
        } else {
          note(Mistake.BREAK_CHOICE_GONE, now.site(), now.owner(), now.kind().noun(), name);
        }
      } else if (part.isPresent() && type != null && !fits(type, part.get().shape())) {
        note(Mistake.BREAK_SUBTYPE, part.get().site(), now.owner(), name);
      }
    }
  }

  /** Whether the value can be a constant, a place or a subtype that the game has dropped. */
  private boolean mayBeDropped(ValueType old, SavedShape declared, Set<ValueType> seen) {
    Release.Parts parts = release.types.get(old.name());
    if (parts == null
        || !parts.kind().isChoice()
        || !(declared.inFile() instanceof SavedShape.Named named)
        || !seen.add(old)) {
      return false;
    }
    SavedParts now = typeOf(named);
    return parts.names().stream().anyMatch(now.dropped()::contains)
        || parts.types().entrySet().stream()
            .anyMatch(
                each ->
                    now.find(each.getKey())
                        .filter(
                            part ->
                                part.value() != null
                                    && mayBeDropped(each.getValue(), part.shape(), seen))
                        .isPresent());
  }

  /** The enum of a scene's places is generated, so the message goes to the scene. */
  private Site sceneOf(SavedParts places) {
    return game.flow.scenes().stream()
        .map(SceneSpec::type)
        .filter(scene -> Generated.definitions(scene.type()).equals(places.type()))
        .map(ClassSpec::site)
        .findFirst()
        .orElse(places.site());
  }

  private SavedParts typeOf(SavedShape named) {
    return requireNonNull(game.types.get(((SavedShape.Named) named).name()));
  }

  private static boolean isName(Kind kind) {
    return kind == Kind.CONSTANT || kind == Kind.PLACE;
  }

  private static ValueType simple(TypeName type) {
    return new ValueType(type.toString(), List.of());
  }

  private void note(Mistake mistake, Site site, Object... details) {
    breaks.accept(Break.of(mistake, site, details));
  }
}

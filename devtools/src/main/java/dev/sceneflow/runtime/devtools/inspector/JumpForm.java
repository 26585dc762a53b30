package dev.sceneflow.runtime.devtools.inspector;

import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.value.ValueCodec;
import dev.sceneflow.model.value.ValueShape;
import dev.sceneflow.runtime.devtools.arguments.TypedArguments;
import dev.sceneflow.runtime.graphics.Align;
import dev.sceneflow.runtime.internal.arguments.Arguments;
import dev.sceneflow.runtime.spi.SceneBinding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One scene's arguments as fields to edit. They start as those of its last visit. */
final class JumpForm {
  private static final float ROW = 30;

  private final TransitionTable game;
  private final SceneBinding<?> scene;
  private final Map<String, @Nullable Object> lastValues = new HashMap<>();
  private final Map<String, String> lastTexts = new HashMap<>();
  private final List<Field> fields = new ArrayList<>();

  /** The field that typing goes to, or -1 for none. */
  private int focus = -1;

  /** Whether typing replaces the field's text, as it does at first. */
  private boolean replacing;

  JumpForm(
      TransitionTable game, SceneBinding<?> scene, Optional<List<@Nullable Object>> lastArguments) {
    this.game = game;
    this.scene = scene;
    List<@Nullable Object> last = lastArguments.orElse(List.of());
    List<ValueShape<Class<?>>> shapes = Arguments.of(scene).shapes();
    for (int i = 0; i < Math.min(last.size(), shapes.size()); i++) {
      lastValues.put(shapes.get(i).name(), last.get(i));
      lastTexts.putAll(TypedArguments.texts(shapes.get(i), last.get(i)));
    }
    Arguments.of(scene)
        .leaves()
        .forEach(
            (name, leaf) -> {
              if (leaf.hasText()) {
                fields.add(new Field(name, leaf, lastTexts.getOrDefault(name, leaf.madeUpText())));
              }
            });
    if (last.isEmpty()) {
      fields.forEach(this::renewEntrances);
    }
  }

  SceneBinding<?> scene() {
    return scene;
  }

  /** Throws if a text is no value of its type, or a record's constructor objects. */
  @Nullable Object[] arguments() {
    return Arguments.of(scene).make(game, this::valueOf);
  }

  void dropFocus() {
    focusOn(-1);
  }

  boolean hasFocus() {
    return focus >= 0;
  }

  /** After the last field comes none. */
  void focusNext() {
    focusOn(focus + 1 < fields.size() ? focus + 1 : -1);
  }

  void edit(UnaryOperator<String> change) {
    Field field = fields.get(focus);
    field.set(change.apply(replacing ? "" : field.text));
    replacing = false;
    renewEntrances(field);
  }

  /** Steps through the focused field's choices, if it has any. */
  void choose(int step) {
    if (hasFocus()) {
      Field field = fields.get(focus);
      List<String> choices = choicesOf(field);
      if (!choices.isEmpty()) {
        field.set(choices.get(Math.floorMod(choices.indexOf(field.text) + step, choices.size())));
        renewEntrances(field);
      }
    }
  }

  float height() {
    return fields.size() * ROW;
  }

  void draw(Ui ui, Area area) {
    for (int i = 0; i < fields.size(); i++) {
      int index = i;
      Field field = fields.get(i);
      Area row = area.withoutTop(i * ROW).top(ROW - 4);
      Area box = row.withoutLeft(row.width() * 0.35f);
      ui.text(field.name, row.left(row.width() * 0.35f - 4), Palette.DIM);
      boolean asBefore = isAsLastTime(field.name) && !lastTexts.containsKey(field.name);
      drawField(ui, box, asBefore ? "" : field.text, asBefore ? "as last time" : "", focus == i);
      if (field.shape.entranceOf() != null || !field.shape.choices().isEmpty()) {
        ui.text("‹ ›", box.inset(6), Palette.DIM, Align.RIGHT);
      }
      ui.onClick(
          box,
          () -> {
            focusOn(index);
            choose(1);
          });
    }
  }

  static void drawField(Ui ui, Area box, String text, String hint, boolean focused) {
    ui.fill(box, Palette.BACKDROP);
    ui.outline(box, focused ? Palette.LIT : Palette.TILE);
    ui.text(
        text.isEmpty() ? hint : text, box.inset(6), text.isEmpty() ? Palette.DIM : Palette.TEXT);
  }

  private List<String> choicesOf(Field field) {
    return fields.stream()
        .filter(place -> place.name.equals(field.shape.entranceOf()))
        .findFirst()
        .flatMap(place -> Spelling.match(place.text.strip(), place.shape.choices()))
        .map(place -> Arguments.of(scene).entrances(game, field.shape, place))
        .orElseGet(field.shape::choices);
  }

  /** Another place has other entrances. */
  private void renewEntrances(Field place) {
    for (Field field : fields) {
      if (place.name.equals(field.shape.entranceOf())) {
        choicesOf(field).stream().findFirst().ifPresent(field::set);
      }
    }
  }

  private Optional<?> valueOf(String name, ValueShape<?> shape) {
    for (Field field : fields) {
      if (field.name.equals(name)) {
        return Optional.of(ValueCodec.parse(name, shape, field.text));
      }
    }
    return Optional.ofNullable(isAsLastTime(name + ".") ? lastValues.get(name) : null);
  }

  /** Whether a dotted name is inside an argument that is known, and of which nothing was edited. */
  private boolean isAsLastTime(String name) {
    String prefix = name.substring(0, name.indexOf('.') + 1);
    return !prefix.isEmpty()
        && lastValues.containsKey(prefix.substring(0, prefix.length() - 1))
        && fields.stream().noneMatch(field -> field.edited && field.name.startsWith(prefix));
  }

  private void focusOn(int index) {
    focus = index;
    replacing = true;
  }

  private static final class Field {
    final String name;
    final ValueShape<?> shape;
    String text;
    boolean edited;

    Field(String name, ValueShape<?> shape, String text) {
      this.name = name;
      this.shape = shape;
      this.text = text;
    }

    void set(String text) {
      this.text = text;
      edited = true;
    }
  }
}

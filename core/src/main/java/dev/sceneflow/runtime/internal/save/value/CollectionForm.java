package dev.sceneflow.runtime.internal.save.value;

import dev.sceneflow.model.json.Value;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A list or a set, as a list in its own order. An item that the game has dropped is left out. */
public final class CollectionForm extends Form {
  private final Form item;
  private final Supplier<Collection<@Nullable Object>> empty;

  public CollectionForm(Form item, Supplier<Collection<@Nullable Object>> empty) {
    this.item = item;
    this.empty = empty;
  }

  @Override
  void writePresent(Object value, Output out) throws IOException {
    out.startList();
    int index = 0;
    for (Object each : (Collection<?>) value) {
      write(item, each, index++, out);
    }
    out.json().writeEndArray();
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  Object readPresent(Value json) {
    Collection<@Nullable Object> all = empty.get();
    for (int i = 0; i < itemsOf(json).size(); i++) {
      Object each = read(item, json.items().get(i), i);
      if (each != ABSENT) {
        all.add(each);
      }
    }
    return all;
  }

  static List<Value> itemsOf(Value json) {
    if (json.kind() != Value.Kind.LIST) {
      throw Misfit.expected("a list", json);
    }
    return json.items();
  }

  static void write(Form form, @Nullable Object item, int index, Output out) throws IOException {
    try {
      form.write(item, out);
    } catch (Misfit e) {
      throw e.within("[" + index + "]");
    }
  }

  static @Nullable Object read(Form form, Value item, int index) {
    try {
      return form.read(item);
    } catch (Misfit e) {
      throw e.within("[" + index + "]");
    }
  }
}

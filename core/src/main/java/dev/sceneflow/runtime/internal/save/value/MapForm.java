package dev.sceneflow.runtime.internal.save.value;

import dev.sceneflow.model.json.Value;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A map, as a list of pairs: a key may be any value, and an editor that sorts keys keeps the order.
 */
public final class MapForm extends Form {
  private final Form keys;
  private final Form values;

  public MapForm(Form keys, Form values) {
    this.keys = keys;
    this.values = values;
  }

  @Override
  void writePresent(Object value, Output out) throws IOException {
    out.startList();
    int index = 0;
    for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
      out.startList();
      CollectionForm.write(keys, entry.getKey(), index, out);
      CollectionForm.write(values, entry.getValue(), index++, out);
      out.json().writeEndArray();
    }
    out.json().writeEndArray();
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  Object readPresent(Value json) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    for (int i = 0; i < CollectionForm.itemsOf(json).size(); i++) {
      Value pair = json.items().get(i);
      if (pair.items().size() != 2) {
        throw Misfit.expected("a list of a key and its value", pair).within("[" + i + "]");
      }
      Object key = CollectionForm.read(keys, pair.items().get(0), i);
      Object value = CollectionForm.read(values, pair.items().get(1), i);
      // Two keys become one where the game has merged two constants. The first stays.
      if (key != ABSENT && value != ABSENT && !map.containsKey(key)) {
        map.put(key, value);
      }
    }
    return map;
  }
}

package dev.sceneflow.runtime.internal.save.value;

import dev.sceneflow.model.json.Value;
import java.io.IOException;
import java.util.function.IntFunction;
import java.util.function.ObjIntConsumer;

/** An array, as a list. Leaving an item out would move the others, so none may be dropped. */
public final class ArrayForm extends Form {
  private final Form item;
  private final IntFunction<?> maker;

  public ArrayForm(Form item, IntFunction<?> maker) {
    this.item = item;
    this.maker = maker;
  }

  @Override
  void writePresent(Object value, Output out) throws IOException {
    Items items = itemsOf(value);
    out.startList();
    for (int i = 0; i < items.length; i++) {
      CollectionForm.write(item, items.getter.apply(i), i, out);
    }
    out.json().writeEndArray();
  }

  @Override
  @SuppressWarnings({"ReferenceEquality", "NullAway"}) // Only an array of objects is given null.
  Object readPresent(Value json) {
    Object array = maker.apply(CollectionForm.itemsOf(json).size());
    Items items = itemsOf(array);
    for (int i = 0; i < items.length; i++) {
      Object each = CollectionForm.read(item, json.items().get(i), i);
      if (each == ABSENT) {
        throw Misfit.expected("something that the game has not dropped", json.items().get(i))
            .within("[" + i + "]");
      }
      items.setter.accept(each, i);
    }
    return array;
  }

  private static Items itemsOf(Object array) {
    if (array instanceof int[] all) {
      return new Items(all.length, i -> all[i], (value, i) -> all[i] = (Integer) value);
    } else if (array instanceof long[] all) {
      return new Items(all.length, i -> all[i], (value, i) -> all[i] = (Long) value);
    } else if (array instanceof float[] all) {
      return new Items(all.length, i -> all[i], (value, i) -> all[i] = (Float) value);
    } else if (array instanceof double[] all) {
      return new Items(all.length, i -> all[i], (value, i) -> all[i] = (Double) value);
    } else if (array instanceof boolean[] all) {
      return new Items(all.length, i -> all[i], (value, i) -> all[i] = (Boolean) value);
    } else if (array instanceof byte[] all) {
      return new Items(all.length, i -> all[i], (value, i) -> all[i] = (Byte) value);
    } else if (array instanceof short[] all) {
      return new Items(all.length, i -> all[i], (value, i) -> all[i] = (Short) value);
    } else if (array instanceof char[] all) {
      return new Items(all.length, i -> all[i], (value, i) -> all[i] = (Character) value);
    }
    Object[] all = (Object[]) array;
    return new Items(all.length, i -> all[i], (value, i) -> all[i] = value);
  }

  private record Items(int length, IntFunction<?> getter, ObjIntConsumer<Object> setter) {}
}

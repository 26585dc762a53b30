package dev.sceneflow.runtime.internal.save.value;

import com.fasterxml.jackson.core.io.SerializedString;
import dev.sceneflow.model.json.Position;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A type whose parts are saved by name. It is filled in after it is made, since it may contain
 * itself.
 */
public abstract class NamedForm extends Form {
  static final int DROPPED = -1;

  final String type;
  final List<SerializedString> ids = new ArrayList<>();

  private final String noun;
  private final Map<String, Integer> indexes = new HashMap<>();

  NamedForm(String type, String noun) {
    this.type = type;
    this.noun = noun;
  }

  public final void drop(String name) {
    indexes.put(name, DROPPED);
  }

  /** Names the part at this index, or a new one at the end. */
  final void name(int index, String id, String... was) {
    if (index == ids.size()) {
      ids.add(new SerializedString(id));
    } else {
      indexes.remove(ids.set(index, new SerializedString(id)).getValue(), index);
    }
    indexes.put(id, index);
    for (String name : was) {
      indexes.put(name, index);
    }
  }

  final boolean knows(String name) {
    return indexes.containsKey(name);
  }

  /** The part that has or had this name, or {@link #DROPPED}. */
  final int indexOf(String name, Position position) {
    Integer index = indexes.get(name);
    if (index == null) {
      throw Misfit.unknown(position, type, noun, name, indexes.keySet());
    }
    return index;
  }
}

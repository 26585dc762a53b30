package dev.sceneflow.runtime.internal.save.value;

import dev.sceneflow.model.json.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value of a sealed type, as an object whose one key names the subtype. */
public final class SealedForm extends NamedForm {
  private final List<Class<?>> subtypes = new ArrayList<>();
  private final List<Form> forms = new ArrayList<>();

  public SealedForm(String type) {
    super(type, "subtype");
  }

  public void add(Class<?> subtype, String id, Form form, String... was) {
    name(forms.size(), id, was);
    subtypes.add(subtype);
    forms.add(form);
  }

  @Override
  void writePresent(Object value, Output out) throws IOException {
    int index = 0;
    while (!subtypes.get(index).isInstance(value)) {
      index++;
    }
    out.startObject();
    out.json().writeFieldName(ids.get(index));
    forms.get(index).write(value, out);
    out.json().writeEndObject();
  }

  @Override
  @Nullable Object readPresent(Value json) {
    if (json.members().size() != 1) {
      throw Misfit.expected("an object with one key, which names a kind of " + type, json);
    }
    Value.Member only = json.members().get(0);
    int index = indexOf(only.key(), only.position());
    return index == DROPPED ? ABSENT : forms.get(index).read(only.value());
  }
}

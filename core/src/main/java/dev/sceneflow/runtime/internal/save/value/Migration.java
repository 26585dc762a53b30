package dev.sceneflow.runtime.internal.save.value;

import dev.sceneflow.model.json.Value;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Makes the value {@code to}, for a save that has those of {@code from} instead. */
public record Migration(
    String to, List<String> from, List<Form> forms, Function<Object[], ?> method) {
  boolean fits(Value object) {
    return from.stream().allMatch(key -> object.member(key).isPresent());
  }

  @SuppressWarnings({"ReferenceEquality", "NullAway"})
  @Nullable Object apply(Value object) {
    Object[] values = new Object[from.size()];
    for (int i = 0; i < values.length; i++) {
      Value.Member old = object.member(from.get(i)).orElseThrow();
      values[i] = ObjectForm.read(forms.get(i), old);
      if (values[i] == Form.ABSENT) {
        throw Misfit.expected("something that the game has not dropped", old.value())
            .within("." + old.key());
      }
    }
    return method.apply(values);
  }
}

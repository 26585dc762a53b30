package dev.sceneflow.runtime.internal.save.value;

import dev.sceneflow.annotations.Saved;
import dev.sceneflow.model.json.Value;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A game's own type, as what its codec makes of it. */
public final class CodecForm<T, S> extends Form {
  private final Saved.Codec<T, S> codec;
  private final Form saved;

  public CodecForm(Saved.Codec<T, S> codec, Form saved) {
    this.codec = codec;
    this.saved = saved;
  }

  @Override
  @SuppressWarnings("unchecked") // The compiler has matched the codec to the type.
  void writePresent(Object value, Output out) throws IOException {
    Object encoded = codec.encode((T) value);
    if (encoded == null) {
      throw Misfit.of(
          null,
          "was encoded as null, which would be restored as null. Make its codec give a value, such as an empty list.");
    }
    saved.write(encoded, out);
  }

  @Override
  @SuppressWarnings({"unchecked", "ReferenceEquality"})
  @Nullable Object readPresent(Value json) {
    Object value = saved.read(json);
    return value == null || value == ABSENT ? value : codec.decode((S) value);
  }
}

package dev.sceneflow.runtime.internal.save.value;

import dev.sceneflow.model.json.Value;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes and reads the values of one type. Its subclasses never see null. */
public abstract class Form {
  /** What is read in place of a value that the game has dropped, or that a save does not have. */
  public static final Object ABSENT = new Object();

  Form() {}

  public static Form of(FormHolder type) {
    return type.held;
  }

  public final void write(@Nullable Object value, Output out) throws IOException {
    if (value == null) {
      out.count().writeNull();
      return;
    }
    try {
      writePresent(value, out);
    } catch (RuntimeException e) {
      throw Misfit.thrown(null, e);
    }
  }

  /** The value, or {@link #ABSENT}. */
  public final @Nullable Object read(Value json) {
    try {
      return json.kind() == Value.Kind.NULL && isNullable() ? null : readPresent(json);
    } catch (RuntimeException e) {
      throw Misfit.thrown(json.position(), e);
    }
  }

  boolean isNullable() {
    return true;
  }

  abstract void writePresent(Object value, Output out) throws IOException;

  abstract @Nullable Object readPresent(Value json);
}

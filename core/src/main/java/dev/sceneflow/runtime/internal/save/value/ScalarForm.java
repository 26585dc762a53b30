package dev.sceneflow.runtime.internal.save.value;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.value.Scalar;
import java.io.IOException;
import java.util.Set;

/** A primitive, its box or a string, read as an argument of that type is. */
public final class ScalarForm extends Form {
  /** JSON has no such numbers, so they are written as texts. */
  private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

  private final Scalar scalar;
  private final boolean primitive;

  public ScalarForm(Class<?> type) {
    scalar = Scalar.named(type.getName()).orElseThrow();
    primitive = type.isPrimitive();
  }

  @Override
  boolean isNullable() {
    return !primitive;
  }

  @Override
  void writePresent(Object value, Output out) throws IOException {
    JsonGenerator json = out.count();
    switch (scalar) {
      case BOOLEAN -> json.writeBoolean((Boolean) value);
      case INT -> json.writeNumber((int) (Integer) value);
      case BYTE, SHORT, LONG -> json.writeNumber(((Number) value).longValue());
      case FLOAT -> json.writeNumber((float) (Float) value);
      case DOUBLE -> json.writeNumber((double) (Double) value);
      case CHAR, STRING -> json.writeString(value.toString());
    }
  }

  @Override
  Object readPresent(Value json) {
    boolean notFinite =
        (scalar == Scalar.FLOAT || scalar == Scalar.DOUBLE) && NOT_FINITE.contains(json.text());
    return (notFinite ? scalar.parse(json.text()) : scalar.read(json))
        .orElseThrow(() -> Misfit.expected(scalar.expectedInJson(), json));
  }
}

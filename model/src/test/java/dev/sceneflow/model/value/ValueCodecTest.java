package dev.sceneflow.model.value;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.json.Value;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ValueCodecTest {
  private static final ValueShape<String> SPOT =
      shape("at", "game.Spot")
          .asRecord(
              List.of(
                  shape("x", "float"),
                  shape("unit", "game.Unit")
                      .asOneOf(ValueShape.Kind.ENUM, List.of(TimeUnit.values()), TimeUnit::name)),
              parts -> new Spot((float) parts[0], (TimeUnit) parts[1]),
              whole -> new Object[] {((Spot) whole).x(), ((Spot) whole).unit()});
  private static final List<ValueShape<String>> ALL =
      List.of(
          shape("a", "boolean"),
          shape("b", "java.lang.Byte"),
          shape("c", "short"),
          shape("d", "int"),
          shape("e", "long"),
          shape("f", "double"),
          shape("g", "char"),
          shape("h", "java.lang.String"),
          SPOT);

  @Property(seed = "1", tries = 300)
  void whatIsEncodedDecodesAndParsesToTheSame(
      @ForAll boolean a,
      @ForAll byte b,
      @ForAll short c,
      @ForAll int d,
      @ForAll long e,
      @ForAll long doubleBits,
      @ForAll char g,
      @ForAll String h,
      @ForAll int floatBits,
      @ForAll TimeUnit unit) {
    Object[] values = {
      a,
      b,
      c,
      d,
      e,
      Double.longBitsToDouble(doubleBits),
      g,
      h,
      new Spot(Float.intBitsToFloat(floatBits), unit)
    };
    Faults faults = new Faults();

    Value json = ValueCodec.encode(ALL, values).orElseThrow();

    assertThat(ValueCodec.decode("it", ALL, json, faults).values().get()).isEqualTo(values);
    assertThat(faults.list()).isEmpty();
    for (int i = 0; i < ALL.indexOf(SPOT); i++) {
      ValueShape<String> shape = ALL.get(i);
      String text = ValueCodec.texts(shape, values[i]).get(shape.name());
      assertThat(ValueCodec.parse("it", shape, text)).isEqualTo(values[i]);
    }
  }

  @Test
  void aRecordsTextsHaveDottedNames() {
    assertThat(ValueCodec.texts(SPOT, new Spot(1.5f, TimeUnit.DAYS)))
        .containsExactly("at.x", "1.5", "at.unit", "DAYS")
        .inOrder();
  }

  @Test
  void whatCannotBeDecodedIsNotEncoded() {
    assertThat(ValueCodec.encode(SPOT, new Spot(1, null))).isEmpty();
    assertThat(ValueCodec.encode(shape("all", "java.util.List"), List.of())).isEmpty();
    assertThat(ValueCodec.encode(SPOT.asRecord(SPOT.components()), new Spot(1, TimeUnit.DAYS)))
        .isEmpty();
  }

  @Test
  void checkingRunsNoConstructor() {
    AtomicInteger made = new AtomicInteger();
    ValueShape<String> counted =
        SPOT.asRecord(SPOT.components(), parts -> made.incrementAndGet(), null);
    Value json =
        ValueCodec.encode(List.of(SPOT), new Object[] {new Spot(1, TimeUnit.DAYS)}).orElseThrow();

    ValueCodec.Decoded decoded = ValueCodec.decode("it", List.of(counted), json, new Faults());

    assertThat(made.get()).isEqualTo(0);
    assertThat(decoded.values().get()).asList().containsExactly(1);
    assertThat(decoded.values().get()).asList().containsExactly(2);
  }

  @ParameterizedTest
  @CsvSource({
    "float, 1e99",
    "double, -1e999",
    "byte, 128",
    "int, 1.5",
    "int, 1e999999999",
    "char, ab",
    "boolean, 2"
  })
  void aTextThatDoesNotFitIsRefused(String type, String text) {
    assertThat(
            assertThrows(
                IllegalArgumentException.class,
                () -> ValueCodec.parse("speed", shape("speed", type), text)))
        .hasMessageThat()
        .matches("The argument \"speed\" must be .*, but is \"" + text + "\".");
  }

  private static ValueShape<String> shape(String name, String type) {
    return ValueShape.of(name, type, type);
  }

  private record Spot(float x, TimeUnit unit) {}
}

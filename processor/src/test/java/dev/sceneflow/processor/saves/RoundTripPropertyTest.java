package dev.sceneflow.processor.saves;

import static com.google.common.truth.Truth.assertThat;
import static java.util.stream.Collectors.joining;

import dev.sceneflow.processor.support.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiles random shapes, and saves, restores and damages random values of them. */
final class RoundTripPropertyTest {
  private static final List<String> SCALARS =
      List.of(
          "Boolean", "Byte", "Short", "Integer", "Long", "Float", "Double", "Character", "String");
  private static final List<String> PRIMITIVES =
      List.of("boolean", "byte", "short", "int", "long", "float", "double", "char");

  /** It makes and shows values by reflection, and so shares nothing with the generated code. */
  private static final String PLAY =
      """
      import java.lang.reflect.*;
      public final class Play {
        static final Random random = new Random(%d);

        public static Object run() throws Exception {
          int refused = 0, accepted = 0;
          for (int round = 0; round < 25; round++) {
            String before; Snapshot save;
            try (HeadlessGame game = HeadlessGame.start(SceneRegistry.create())) {
              for (Field field : Level.class.getFields()) field.set(game.current(Level.class), make(field.getGenericType(), 0));
              before = showAll(game);
              save = game.snapshot();
            }
            Snapshot read = Snapshot.fromJson(save.toJson());
            try (HeadlessGame game = HeadlessGame.start(SceneRegistry.create().startFrom(read))) {
              if (!showAll(game).equals(before) || !game.snapshot().equals(save) || !read.equals(save)) return before + " became " + showAll(game);
              for (int edit = 0; edit < 60; edit++) {
                try {
                  game.current(Level.class).snapshots.check(Snapshot.fromBytes(damage(save.toBytes())));
                  accepted++;
                } catch (SaveException e) {
                  if (e.getCause() != null || !e.getMessage().matches("(?s)snapshot(:\\\\d+:\\\\d+:)? .{9,}")) throw e;
                  refused++;
                }
              }
            }
          }
          return accepted > 20 && refused > 500 ? "whole" : accepted + " accepted, " + refused + " refused";
        }

        static byte[] damage(byte[] bytes) {
          int at = random.nextInt(bytes.length), length = random.nextInt(Math.min(40, bytes.length - at));
          switch (random.nextInt(5)) {
            case 0 -> bytes[at] = (byte) random.nextInt();
            case 1 -> bytes[at] = (byte) "0159-.e\\"[]{},:n\\\\".charAt(random.nextInt(16));
            case 2 -> System.arraycopy(bytes, random.nextInt(bytes.length - length), bytes, at, length);
            case 3 -> Arrays.fill(bytes, at, at + length, (byte) ' ');
            default -> bytes = Arrays.copyOf(bytes, at);
          }
          return bytes;
        }

        static Object make(Type type, int depth) throws Exception {
          Class<?> raw = (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
          if (!raw.isPrimitive() && (random.nextInt(9) == 0 || depth > 6)) return null;
          int size = random.nextInt(4);
          if (type instanceof ParameterizedType generic) {
            Type[] of = generic.getActualTypeArguments();
            if (raw == Box.class) return new Box<>(make(of[0], depth + 1));
            Map<Object, Object> map = new LinkedHashMap<>();
            while (size-- > 0) map.put(make(of[0], depth + 1), make(of[of.length - 1], depth + 1));
            return raw == Map.class ? map : raw == Set.class ? map.keySet() : new ArrayList<>(map.values());
          } else if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), size);
            while (size-- > 0) Array.set(array, size, make(raw.getComponentType(), depth + 1));
            return array;
          } else if (raw.isEnum()) {
            return raw.getEnumConstants()[random.nextInt(raw.getEnumConstants().length)];
          } else if (raw.isSealed()) {
            return make(raw.getPermittedSubclasses()[random.nextInt(raw.getPermittedSubclasses().length)], depth + 1);
          } else if (raw.isRecord()) {
            List<Object> values = new ArrayList<>();
            for (RecordComponent each : raw.getRecordComponents()) values.add(make(each.getGenericType(), depth + 1));
            return raw.getDeclaredConstructors()[0].newInstance(values.toArray());
          }
          long bits = size == 0 ? Long.MIN_VALUE : size == 1 ? random.nextInt(99) : random.nextLong();
          double odd = new double[] {Double.NaN, -0.0, 1 / 0.0, -1 / 0.0, Double.MIN_VALUE, Float.MAX_VALUE}[random.nextInt(6)];
          return switch (raw.getSimpleName().toLowerCase(Locale.ROOT)) {
            case "boolean" -> (Object) random.nextBoolean();
            case "byte" -> (byte) bits;
            case "short" -> (short) bits;
            case "int", "integer" -> (int) bits;
            case "long" -> bits;
            case "float" -> size == 0 ? (float) odd : Float.intBitsToFloat((int) bits);
            case "double" -> size == 0 ? odd : Double.longBitsToDouble(bits);
            case "char", "character" -> (char) bits;
            case "bitset" -> BitSet.valueOf(new long[] {bits});
            default -> new String(random.ints(size * 2, 0, new int[] {128, 0xE000, 0x110000}[random.nextInt(3)]).toArray(), 0, size * 2);
          };
        }

        static String showAll(HeadlessGame game) throws Exception {
          List<Object> values = new ArrayList<>();
          for (Field field : Level.class.getFields()) values.add(field.get(game.current(Level.class)));
          return show(values);
        }

        static String show(Object value) throws Exception {
          List<Object> parts = new ArrayList<>();
          if (value instanceof Map<?, ?> map) map.forEach((key, each) -> parts.addAll(Arrays.asList(key, each)));
          else if (value instanceof Collection<?> all) parts.addAll(all);
          else if (value instanceof Record) for (RecordComponent each : value.getClass().getRecordComponents()) parts.add(each.getAccessor().invoke(value));
          else if (value != null && value.getClass().isArray()) for (int i = 0; i < Array.getLength(value); i++) parts.add(Array.get(value, i));
          else return value == null ? "null" : value.getClass().getSimpleName() + " " + value;
          StringJoiner text = new StringJoiner(", ", value instanceof Record ? value.getClass().getSimpleName() + "(" : "(", ")");
          for (Object part : parts) text.add(show(part));
          return text.toString();
        }
      }
      @Saved(codec = Bits.class) record Box<T>(T content) {}
      final class Bits implements Saved.Codec<BitSet, long[]> {
        public long[] encode(BitSet bits) { return bits.toLongArray(); }
        public BitSet decode(long[] words) { return BitSet.valueOf(words); }
      }
      """;

  @TempDir Path folder;
  private final List<String> declarations = new ArrayList<>();
  private final Random random = new Random();
  private int names;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void anyValueComesBackAndAnyDamageIsRefusedClearly(int seed) throws Exception {
    random.setSeed(seed);
    String fields =
        IntStream.range(0, 20)
            .mapToObj(i -> "@Saved public " + member(0) + " f" + i + ";\n")
            .collect(joining());
    Project project =
        new Project(folder)
            .lenient()
            .options("-Xlint:all,-auxiliaryclass")
            .source("game.Play", PLAY.formatted(seed))
            .source(
                "game.Level",
                "@Saved(codec = Bits.class) @Scene(initial = true) class Level { final Snapshots snapshots; Level(Snapshots s) { snapshots = s; }\n"
                    + fields
                    + "}\n"
                    + String.join("\n", declarations));

    project.compile().assertSilent();

    assertThat(project.run("game.Play")).isEqualTo("whole");
  }

  private String member(int depth) {
    return random.nextInt(4) == 0 ? any(PRIMITIVES) : type(depth);
  }

  private String type(int depth) {
    String name = "T" + names++;
    return switch (random.nextInt(depth > 2 ? 3 : 11)) {
      case 0, 1 -> any(SCALARS);
      case 2 -> declare(name, "enum %s { NORTH, süd, $3 }");
      case 3 -> "List<" + type(depth + 1) + ">";
      case 4 -> "Set<" + type(depth + 1) + ">";
      case 5 -> "Map<" + type(depth + 1) + ", " + type(depth + 1) + ">";
      case 6 ->
          (random.nextBoolean() ? any(PRIMITIVES) : record(name, "", depth))
              + "[]".repeat(1 + random.nextInt(2));
      case 7 -> record(name, "", depth);
      case 8 -> "Box<" + type(depth + 1) + ">";
      case 9 -> "BitSet";
      default -> {
        record(name + "A", "implements " + name, depth);
        declare(
            name, "record %1$sB(%1$s next) implements %1$s {} enum %1$sC implements %1$s { ONE }");
        yield declare(name, "sealed interface %s {}");
      }
    };
  }

  private String record(String name, String supertypes, int depth) {
    String components =
        IntStream.range(0, random.nextInt(4))
            .mapToObj(i -> member(depth + 1) + " c" + i)
            .collect(joining(", "));
    return declare(
        name, "@Saved(codec = Bits.class) record %s(" + components + ") " + supertypes + " {}");
  }

  private String declare(String name, String source) {
    declarations.add(source.formatted(name));
    return name;
  }

  private String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}

package dev.sceneflow.runtime.internal.places;

import static com.google.common.truth.Truth.assertThat;

import com.sun.management.ThreadMXBean;
import dev.sceneflow.runtime.internal.content.SceneContent;
import dev.sceneflow.runtime.world.Entity;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;

final class SpatialIndexTest {
  private final Random random = new Random(5);

  @Test
  void findsEachShapeThatASearchOfAllFindsOnce() {
    StringJoiner boxes =
        new StringJoiner(",", "{staticGeometry: [{center: [1e9, 0], size: [1e-9, 1e-9]},", "]}");
    for (int i = 0; i < 600; i++) {
      List<Float> size =
          Stream.generate(() -> (float) Math.pow(2, random.nextFloat(-3, 6)))
              .limit(2 + i % 2)
              .toList();
      String rotation = i % 2 == 0 ? Float.toString(coordinate()) : vector();
      boxes.add("{center: " + vector() + ", size: " + size + ", rotation: " + rotation + "}");
    }
    LoadedDefinition place = TestPlaces.definition(boxes.toString());
    List<LoadedBox> found = new ArrayList<>();
    int hits = 0;

    for (int i = 0; i < 2000; i++) {
      Vector3f at = new Vector3f(coordinate(), coordinate(), coordinate());
      float radius = i % 100 == 0 ? 1e30f : i % 3 * random.nextFloat(4);
      place.solidIndex.near(at.x, at.y, at.z, radius, found);

      Predicate<LoadedBox> touched = box -> box.distance(at.x, at.y, at.z) <= radius;
      List<LoadedBox> expected = place.solids.stream().filter(touched).toList();
      assertThat(found.stream().filter(touched).toList()).containsExactlyElementsIn(expected);
      hits += expected.isEmpty() ? 0 : 1;
    }
    assertThat(hits).isGreaterThan(1000);
  }

  @Test
  void aQueryLooksAtAFewShapesHoweverManyThereAre() {
    LoadedDefinition place =
        TestPlaces.definition(
            field(5000, "{center: [1e6, 0], size: [1, 1]}, {center: [0, 0], size: [1e5, 1e5]},"));
    List<LoadedBox> found = new ArrayList<>();

    for (int i = 0; i < 1000; i++) {
      place.triggerIndex.near(random.nextFloat(400), random.nextFloat(500), 0, 0.5f, found);
      assertThat(found.size()).isAtMost(4);
    }
  }

  @Test
  void aWandererIsInsideExactlyTheTriggersThatItTouchesThoughMostStepsAreNotSearched() {
    LiveState state =
        TestPlaces.state(
            field(150, "{center: [9, 9, 0], size: [30, 0.1, 2], rotation: [10, 20, 30]},"));
    Entity wanderer = state.spawn("ant", 10, 10);
    int[] entries = {0};
    state.onEnter((trigger, entity) -> entries[0]++);

    for (int step = 0; step < 5000; step++) {
      float stride = step % 20 == 0 ? 6 : 0.4f;
      wanderer.moveTo(
          Math.abs(wanderer.x() + random.nextFloat(-stride, stride)) % 25,
          Math.abs(wanderer.y() + random.nextFloat(-stride, stride)) % 25,
          wanderer.z() / 2 + random.nextFloat(-stride, stride));
      if (step % 100 == 0) {
        wanderer.radius(random.nextInt(3));
      }
      state.triggers().step(new RecordingSink());

      List<LoadedTrigger> triggers = state.definition().triggers;
      Vector3fc at = wanderer.position();
      assertThat(triggers.stream().filter(wanderer::isInside).toList())
          .isEqualTo(
              triggers.stream()
                  .filter(box -> box.distance(at.x(), at.y(), at.z()) <= wanderer.radius())
                  .toList());
    }
    assertThat(entries[0]).isGreaterThan(100);
  }

  @Test
  void aCrowdedFrameAllocatesNothing() {
    LiveState state = TestPlaces.state(field(1000, ""));
    for (int i = 0; i < 10_000; i++) {
      state.spawn("ant", random.nextFloat(400), random.nextFloat(100)).radius(0.5f);
    }
    int[] events = {0};
    state.onEnter((trigger, entity) -> events[0]++);
    state.onLeave((trigger, entity) -> events[0]++);
    SceneContent.Requester sink = new RecordingSink();
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;

    // The least of several, since the JVM itself allocates as it links and compiles the code.
    for (int frame = 0; frame < 10; frame++) {
      events[0] = 0;
      long before = threads.getCurrentThreadAllocatedBytes();
      List<Entity> ants = state.entities("ant");
      for (int i = 0; i < ants.size(); i++) {
        ants.get(i).walk(0.5f, 0.25f);
      }
      state.triggers().step(sink);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      assertThat(events[0]).isGreaterThan(100);
    }
    assertThat(least).isEqualTo(0);
  }

  /** Triggers in rows of 50, 10 apart. */
  private static String field(int count, String others) {
    return IntStream.range(0, count)
        .mapToObj(i -> "{center: [" + i % 50 * 10 + ", " + i / 50 * 10 + "], size: [3, 3]}")
        .collect(Collectors.joining(",", "{triggers: [" + others, "]}"));
  }

  private String vector() {
    return List.of(coordinate(), coordinate(), coordinate()).toString();
  }

  private float coordinate() {
    return random.nextFloat(-100, 100);
  }
}

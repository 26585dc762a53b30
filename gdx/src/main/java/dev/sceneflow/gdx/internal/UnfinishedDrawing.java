package dev.sceneflow.gdx.internal;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.SpriteCache;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.scenes.scene2d.utils.ScissorStack;
import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Ends what a hook had begun when it threw, so that the failure scene can draw with the same batch.
 * libGDX keeps no list of batches, so they are looked for in all that the scene can reach.
 */
final class UnfinishedDrawing {
  /** Nearest first, so a batch is found long before a large world has used these up. */
  private static final int MAX_OBJECTS = 20_000;

  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Queue<Object> waiting = new ArrayDeque<>();
  private final Map<Class<?>, List<Field>> fields = new HashMap<>();

  private UnfinishedDrawing() {}

  /** Never throws. */
  static void endAll(List<Object> roots) {
    UnfinishedDrawing search = new UnfinishedDrawing();
    roots.forEach(search::add);
    for (Object next = search.waiting.poll(); next != null; next = search.waiting.poll()) {
      try {
        end(next);
        search.addPartsOf(next);
      } catch (ReflectiveOperationException | RuntimeException | LinkageError closedToUs) {
        // The failure that is on its way matters more than this object.
      }
    }
    while (ScissorStack.peekScissors() != null) {
      ScissorStack.popScissors();
    }
    FrameBuffer.unbind();
  }

  private static void end(Object found) {
    if (found instanceof Batch batch && batch.isDrawing()) {
      batch.end();
      // As scene2d would have left them. The shader may be about to go with its scene.
      batch.setTransformMatrix(new Matrix4());
      batch.setColor(1, 1, 1, 1);
      batch.setShader(null);
    } else if (found instanceof ShapeRenderer shapes && shapes.isDrawing()) {
      shapes.end();
    } else if (found instanceof SpriteCache cache && cache.isDrawing()) {
      cache.end();
    } else if (found instanceof ModelBatch models && models.getCamera() != null) {
      models.end();
    }
  }

  private void addPartsOf(Object whole) throws IllegalAccessException {
    if (whole instanceof Object[] array) {
      Arrays.asList(array).forEach(this::add);
    } else if (whole instanceof Collection<?> collection) {
      collection.forEach(this::add);
    } else if (whole instanceof Map<?, ?> map) {
      map.values().forEach(this::add);
    }
    for (Field field : fields.computeIfAbsent(whole.getClass(), UnfinishedDrawing::fieldsOf)) {
      add(field.get(whole));
    }
  }

  private void add(@Nullable Object part) {
    if (part != null && seen.size() < MAX_OBJECTS && seen.add(part)) {
      waiting.add(part);
    }
  }

  /** Static ones too, since many games keep their batch in one. */
  private static List<Field> fieldsOf(Class<?> type) {
    List<Field> found = new ArrayList<>();
    for (Class<?> each = type; each != null && !isPlatforms(each); each = each.getSuperclass()) {
      for (Field field : each.getDeclaredFields()) {
        if (!field.getType().isPrimitive()) {
          field.setAccessible(true);
          found.add(field);
        }
      }
    }
    return found;
  }

  private static boolean isPlatforms(Class<?> type) {
    return type.getClassLoader() == Object.class.getClassLoader();
  }
}

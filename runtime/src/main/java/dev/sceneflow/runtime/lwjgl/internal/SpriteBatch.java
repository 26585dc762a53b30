package dev.sceneflow.runtime.lwjgl.internal;

import dev.sceneflow.runtime.internal.canvas.Pen;
import dev.sceneflow.runtime.internal.canvas.Pool;
import dev.sceneflow.runtime.internal.canvas.Sprite;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.BufferUtils;

/** The images that wait to be drawn, as runs of triangles that share a texture and a filter. */
final class SpriteBatch {
  private final NanoContext nano;
  private final SpriteMapping mapping = new SpriteMapping();
  private final Pool<Run> runs = new Pool<>(Run::new);
  private IntBuffer vertices = BufferUtils.createIntBuffer(0);
  private IntBuffer indices = BufferUtils.createIntBuffer(0);
  private @Nullable Run open;
  private int drawnRuns;

  /** Made for the first image, since compiling it would slow the launch. */
  private @Nullable SpriteProgram program;

  SpriteBatch(NanoContext nano) {
    this.nano = nano;
  }

  void add(Pen pen, GlImage image, Sprite sprite, PixelPolygon clip) {
    int corners = mapping.set(pen, image, sprite, clip);
    if (corners == 0) {
      return;
    }
    vertices = withRoom(vertices, corners * SpriteProgram.VERTEX_WORDS);
    indices = withRoom(indices, 3 * corners);
    if (open == null || open.image != image || open.nearest != mapping.isNearest()) {
      int texture = image.texture(nano);
      open = runs.add();
      open.image = image;
      open.texture = texture;
      open.nearest = mapping.isNearest();
      open.features = 0;
      open.start = indices.position();
    }
    int first = vertices.position() / SpriteProgram.VERTEX_WORDS;
    mapping.write(vertices, nano.width(), nano.height());
    for (int i = 2; i < corners; i++) {
      indices.put(first).put(first + i - 1).put(first + i);
    }
    open.features |= mapping.features();
    open.end = indices.position();
  }

  /** Makes room for something else to be drawn here, and returns how many runs lie beneath it. */
  int interrupt() {
    open = null;
    return runs.size();
  }

  /** Whether some of the first {@code count} runs are still to be drawn. */
  boolean isBehind(int count) {
    return drawnRuns < count;
  }

  /** Draws what is left of the first {@code count} runs. */
  void draw(int count) {
    if (!isBehind(count)) {
      return;
    }
    if (program == null) {
      program = new SpriteProgram();
    }
    if (drawnRuns == 0) {
      program.upload(vertices.flip(), indices.flip());
    }
    program.bind();
    for (; drawnRuns < count; drawnRuns++) {
      Run run = runs.get(drawnRuns);
      if (run.image != null && !run.image.isFreed()) {
        program.draw(run.texture, run.nearest, run.features, run.start, run.end);
      }
    }
  }

  void clear() {
    runs.clear();
    vertices.clear();
    indices.clear();
    open = null;
    drawnRuns = 0;
  }

  void close() {
    if (program != null) {
      program.delete();
      program = null;
    }
  }

  private static IntBuffer withRoom(IntBuffer buffer, int words) {
    return buffer.remaining() >= words
        ? buffer
        : BufferUtils.createIntBuffer(2 * (buffer.capacity() + words)).put(buffer.flip());
  }

  private static final class Run {
    @Nullable GlImage image;
    int texture;
    boolean nearest;
    int features;
    int start;
    int end;
  }
}

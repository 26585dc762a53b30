package dev.sceneflow.gdx.internal.graphics;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import org.jspecify.annotations.Nullable;

/** Collects the canvas's triangles, and draws those of one texture together. */
final class Triangles implements Disposable {
  /** The floats of one corner: the attributes of the vertex shader, in order. */
  static final int CORNER = 22;

  private static final int MAX_CORNERS = 3 * 512;
  private static final String VARYINGS =
      """
      varying vec4 v_local;
      varying vec4 v_box;
      varying vec4 v_steps;
      varying vec4 v_from;
      varying vec4 v_to;
      """;
  private static final String VERTEX =
      VARYINGS
          + """
          attribute vec2 a_position;
          attribute vec4 a_local;
          attribute vec4 a_box;
          attribute vec4 a_steps;
          attribute vec4 a_from;
          attribute vec4 a_to;
          void main() {
            v_local = a_local;
            v_box = a_box;
            v_steps = a_steps;
            v_from = a_from;
            v_to = a_to;
            gl_Position = vec4(a_position, 0.0, 1.0);
          }
          """;

  /** {@link Brush} says what the values mean. A box's edge is smoothed by its distance. */
  private static final String FRAGMENT =
      VARYINGS
          + """
          uniform sampler2D u_texture;
          float coverage(vec2 point) {
            vec2 beyond = abs(point) - v_box.xy + v_box.z;
            vec2 outside = max(beyond, 0.0);
            float away = length(outside);
            float edge = away + min(max(beyond.x, beyond.y), 0.0) - v_box.z;
            vec2 normal = away > 0.0 ? outside / away : beyond.x > beyond.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0);
            normal *= step(0.0, point) * 2.0 - 1.0;
            float pixel = length(normal.x * v_steps.xy + normal.y * v_steps.zw);
            return clamp(0.5 - edge / pixel, 0.0, 1.0) - clamp(0.5 - (edge + v_box.w) / pixel, 0.0, 1.0);
          }
          void main() {
            vec4 color = mix(v_from, v_to, clamp(v_local.z, 0.0, 1.0));
            if (v_local.w > 1.5) {
              vec4 texel = texture2D(u_texture, clamp(v_local.xy, v_box.xy, v_box.zw));
              color *= v_local.w > 2.5 ? texel.aaaa : texel;
            } else if (v_local.w > 0.5) {
              color *= coverage(v_local.xy);
            }
            sceneflow_color = color;
          }
          """;

  private final float[] corners = new float[MAX_CORNERS * CORNER];
  private final Mesh mesh =
      new Mesh(
          false,
          MAX_CORNERS,
          0,
          new VertexAttribute(VertexAttributes.Usage.Position, 2, "a_position"),
          vec4("a_local"),
          vec4("a_box"),
          vec4("a_steps"),
          vec4("a_from"),
          vec4("a_to"));
  private final ShaderProgram program;
  private final BorrowedState state;
  private int length;
  private @Nullable Texture texture;
  private boolean crisp;

  Triangles(Glsl glsl, BorrowedState state) {
    this.program = glsl.compileOurs(VERTEX, FRAGMENT);
    this.state = state;
  }

  /** Sets what the triangles that follow read, if they are of an image or of text. */
  void use(Texture next, boolean nextCrisp) {
    if (texture != null && (next != texture || nextCrisp != crisp)) {
      flush();
    }
    texture = next;
    crisp = nextCrisp;
  }

  /** Adds a corner. Each three make a triangle. */
  void add(float[] corner) {
    if (length == corners.length) {
      draw();
    }
    System.arraycopy(corner, 0, corners, length, CORNER);
    length += CORNER;
  }

  void flush() {
    if (length > 0) {
      draw();
    }
    texture = null;
  }

  @Override
  public void dispose() {
    mesh.dispose();
    program.dispose();
  }

  private void draw() {
    state.borrow();
    if (texture != null) {
      texture.bind();
      texture.unsafeSetFilter(
          Texture.TextureFilter.Linear,
          crisp ? Texture.TextureFilter.Nearest : Texture.TextureFilter.Linear);
    }
    program.bind();
    mesh.setVertices(corners, 0, length).render(program, GL20.GL_TRIANGLES);
    length = 0;
    state.giveBack();
  }

  private static VertexAttribute vec4(String name) {
    return new VertexAttribute(VertexAttributes.Usage.Generic, 4, name);
  }
}

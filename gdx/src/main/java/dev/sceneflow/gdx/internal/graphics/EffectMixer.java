package dev.sceneflow.gdx.internal.graphics;

import static java.util.Objects.requireNonNull;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.VertexAttribute;
import com.badlogic.gdx.graphics.VertexAttributes;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Disposable;
import dev.sceneflow.runtime.host.Blend;
import org.jspecify.annotations.Nullable;

/**
 * Plays two-image effects on copies of the window. Scenes never draw into a frame buffer of ours,
 * since libGDX's own cannot be nested. The caller has borrowed the OpenGL state.
 */
final class EffectMixer implements Disposable {
  private final WindowCopy old = new WindowCopy();
  private final WindowCopy live = new WindowCopy();
  private final EffectShaders shaders;

  /** One triangle that covers the window. */
  private final Mesh cover =
      new Mesh(true, 3, 0, new VertexAttribute(VertexAttributes.Usage.Position, 2, "a_position"))
          .setVertices(new float[] {0, 0, 2, 0, 0, 2});

  private @Nullable Blend playing;
  private @Nullable ShaderProgram program;

  EffectMixer(Glsl glsl) {
    shaders = new EffectShaders(glsl);
  }

  void takeSnapshot() {
    old.take();
  }

  /** If the old picture went with the context, the new one shows by itself. */
  void blend(Blend blend, float progress) {
    if (!old.isTaken) {
      return;
    }
    if (blend != playing || program == null) {
      playing = blend;
      program = shaders.of(blend);
    }
    Texture from = requireNonNull(old.texture);
    Texture to = live.take();
    boolean reversed = blend.reversed();
    (reversed ? from : to).bind(1);
    (reversed ? to : from).bind(0);
    program.bind();
    // An effect need not use them all, which the setters that take a name would refuse.
    program.setUniformi(program.fetchUniformLocation("sceneflow_from", false), 0);
    program.setUniformi(program.fetchUniformLocation("sceneflow_to", false), 1);
    program.setUniformf(
        program.fetchUniformLocation("progress", false), reversed ? 1 - progress : progress);
    program.setUniformf(
        program.fetchUniformLocation("ratio", false), (float) to.getWidth() / to.getHeight());
    cover.render(program, GL20.GL_TRIANGLES);
  }

  void dropSnapshot() {
    old.drop();
    live.drop();
  }

  @Override
  public void dispose() {
    dropSnapshot();
    shaders.dispose();
    cover.dispose();
  }

  /** It keeps its own size, and so is stretched after a resize. */
  private static final class WindowCopy {
    private @Nullable Texture texture;
    private boolean isTaken;

    Texture take() {
      int width = Gdx.graphics.getBackBufferWidth();
      int height = Gdx.graphics.getBackBufferHeight();
      if (texture == null || texture.getWidth() != width || texture.getHeight() != height) {
        drop();
        // ES cannot copy a channel that the window lacks, and on Android it has no alpha.
        texture = EmptyTexture.create(width, height, Pixmap.Format.RGB888, () -> isTaken = false);
      }
      texture.bind();
      Gdx.gl.glCopyTexSubImage2D(GL20.GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, height);
      isTaken = true;
      return texture;
    }

    void drop() {
      if (texture != null) {
        texture.dispose();
      }
      texture = null;
      isTaken = false;
    }
  }
}

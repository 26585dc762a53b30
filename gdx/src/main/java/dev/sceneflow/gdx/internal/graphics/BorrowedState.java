package dev.sceneflow.gdx.internal.graphics;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.BufferUtils;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;

/**
 * Keeps the game's OpenGL state while the host draws. A libGDX game may set its clear colour,
 * blending or textures once, and count on them for good.
 */
final class BorrowedState {
  private static final int[] SWITCHES = {
    GL20.GL_BLEND, GL20.GL_CULL_FACE, GL20.GL_DEPTH_TEST, GL20.GL_SCISSOR_TEST, GL20.GL_STENCIL_TEST
  };
  private static final int[] BLENDING = {
    GL20.GL_BLEND_SRC_RGB,
    GL20.GL_BLEND_DST_RGB,
    GL20.GL_BLEND_SRC_ALPHA,
    GL20.GL_BLEND_DST_ALPHA,
    GL20.GL_BLEND_EQUATION_RGB,
    GL20.GL_BLEND_EQUATION_ALPHA
  };

  // LWJGL 2 wants room for 16 values, whatever is asked.
  private final IntBuffer answer = BufferUtils.newIntBuffer(16);
  private final IntBuffer viewport = BufferUtils.newIntBuffer(16);
  private final FloatBuffer clearColor = BufferUtils.newFloatBuffer(16);
  private final boolean[] switches = new boolean[SWITCHES.length];
  private final int[] blending = new int[BLENDING.length];
  private final int[] textures = new int[2];
  private int activeTexture;
  private int program;

  /**
   * Clears the window to black. Depth and stencil are left to the screens that use them, as in
   * libGDX.
   */
  void clear() {
    GL20 gl = Gdx.gl;
    gl.glGetFloatv(GL20.GL_COLOR_CLEAR_VALUE, clearColor);
    boolean scissored = gl.glIsEnabled(GL20.GL_SCISSOR_TEST);
    turn(GL20.GL_SCISSOR_TEST, false);
    gl.glClearColor(0, 0, 0, 1);
    gl.glClear(GL20.GL_COLOR_BUFFER_BIT);
    gl.glClearColor(clearColor.get(0), clearColor.get(1), clearColor.get(2), clearColor.get(3));
    turn(GL20.GL_SCISSOR_TEST, scissored);
  }

  /** Gets ready to draw premultiplied colours on the whole window, with texture unit 0 active. */
  void borrow() {
    GL20 gl = Gdx.gl;
    for (int i = 0; i < SWITCHES.length; i++) {
      switches[i] = gl.glIsEnabled(SWITCHES[i]);
      turn(SWITCHES[i], SWITCHES[i] == GL20.GL_BLEND);
    }
    for (int i = 0; i < BLENDING.length; i++) {
      blending[i] = ask(BLENDING[i]);
    }
    program = ask(GL20.GL_CURRENT_PROGRAM);
    activeTexture = ask(GL20.GL_ACTIVE_TEXTURE);
    for (int unit = textures.length - 1; unit >= 0; unit--) {
      gl.glActiveTexture(GL20.GL_TEXTURE0 + unit);
      textures[unit] = ask(GL20.GL_TEXTURE_BINDING_2D);
    }
    gl.glGetIntegerv(GL20.GL_VIEWPORT, viewport);
    gl.glViewport(0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
    gl.glBlendEquation(GL20.GL_FUNC_ADD);
    gl.glBlendFunc(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
  }

  /** No texture may have been deleted since {@link #borrow}. */
  void giveBack() {
    GL20 gl = Gdx.gl;
    for (int i = 0; i < SWITCHES.length; i++) {
      turn(SWITCHES[i], switches[i]);
    }
    gl.glBlendFuncSeparate(blending[0], blending[1], blending[2], blending[3]);
    gl.glBlendEquationSeparate(blending[4], blending[5]);
    gl.glUseProgram(program);
    for (int unit = 0; unit < textures.length; unit++) {
      gl.glActiveTexture(GL20.GL_TEXTURE0 + unit);
      gl.glBindTexture(GL20.GL_TEXTURE_2D, textures[unit]);
    }
    gl.glActiveTexture(activeTexture);
    gl.glViewport(viewport.get(0), viewport.get(1), viewport.get(2), viewport.get(3));
  }

  int ask(int name) {
    Gdx.gl.glGetIntegerv(name, answer);
    return answer.get(0);
  }

  private static void turn(int capability, boolean on) {
    if (on) {
      Gdx.gl.glEnable(capability);
    } else {
      Gdx.gl.glDisable(capability);
    }
  }
}

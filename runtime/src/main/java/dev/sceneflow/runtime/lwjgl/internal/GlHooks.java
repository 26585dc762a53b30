package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memGetInt;

import java.util.HashMap;
import java.util.Map;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GLCapabilities;
import org.lwjgl.system.Callback;
import org.lwjgl.system.JNI;

/**
 * Tells a ledger of each OpenGL object that is made or deleted through LWJGL.
 *
 * <p>LWJGL calls OpenGL through a table of addresses, one for each context. Replacing entries there
 * finds the very line that made an object, and slows no other call.
 */
final class GlHooks {
  private final Ledger ledger;
  private final PointerBuffer table;
  private final Map<Long, Long> originalByHook = new HashMap<>();

  GlHooks(Ledger ledger) {
    this.ledger = ledger;
    GLCapabilities gl = GL.getCapabilities();
    table = gl.getAddressBuffer();
    watchMany(GlKind.TEXTURE, gl.glGenTextures, gl.glDeleteTextures);
    watchMany(GlKind.BUFFER, gl.glGenBuffers, gl.glDeleteBuffers);
    watchMany(GlKind.RENDERBUFFER, gl.glGenRenderbuffers, gl.glDeleteRenderbuffers);
    watchMany(GlKind.FRAMEBUFFER, gl.glGenFramebuffers, gl.glDeleteFramebuffers);
    watchMany(GlKind.VERTEX_ARRAY, gl.glGenVertexArrays, gl.glDeleteVertexArrays);
    watchMany(GlKind.SAMPLER, gl.glGenSamplers, gl.glDeleteSamplers);
    watchMany(GlKind.QUERY, gl.glGenQueries, gl.glDeleteQueries);
    watchOne(GlKind.SHADER, gl.glCreateShader, gl.glDeleteShader);
    watchOne(GlKind.PROGRAM, gl.glCreateProgram, gl.glDeleteProgram);
  }

  void remove() {
    originalByHook.forEach(
        (hook, original) -> {
          replace(hook, original);
          Callback.free(hook);
        });
    originalByHook.clear();
  }

  /** For functions that take a count and an array of names. */
  private void watchMany(GlKind kind, long generate, long delete) {
    hook(
        generate,
        (count, names) -> {
          JNI.callPV((int) count, names, generate);
          for (long i = 0; i < (int) count; i++) {
            ledger.add(new Ledger.Resource(kind, memGetInt(names + Integer.BYTES * i)), 0);
          }
          return NULL;
        });
    hook(
        delete,
        (count, names) -> {
          JNI.callPV((int) count, names, delete);
          for (long i = 0; i < (int) count; i++) {
            ledger.remove(new Ledger.Resource(kind, memGetInt(names + Integer.BYTES * i)));
          }
          return NULL;
        });
  }

  /** For functions that return or take a single name. */
  private void watchOne(GlKind kind, long create, long delete) {
    hook(
        create,
        (type, unused) -> {
          int name = JNI.callI((int) type, create);
          if (name != 0) {
            ledger.add(new Ledger.Resource(kind, name), 0);
          }
          return name;
        });
    hook(
        delete,
        (name, unused) -> {
          JNI.callV((int) name, delete);
          ledger.remove(new Ledger.Resource(kind, (int) name));
          return NULL;
        });
  }

  private void hook(long original, NativeHook hook) {
    long address = hook.address();
    originalByHook.put(address, original);
    replace(original, address);
  }

  private void replace(long from, long to) {
    for (int i = 0; i < table.limit(); i++) {
      if (table.get(i) == from) {
        table.put(i, to);
      }
    }
  }
}

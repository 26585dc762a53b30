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
  private final ResourceLedger ledger;
  private final PointerBuffer table;
  private final Map<Long, Long> originalByHook = new HashMap<>();

  GlHooks(ResourceLedger ledger) {
    this.ledger = ledger;
    GLCapabilities gl = GL.getCapabilities();
    table = gl.getAddressBuffer();
    watchMany(GlObjectKind.TEXTURE, gl.glGenTextures, gl.glDeleteTextures);
    watchMany(GlObjectKind.BUFFER, gl.glGenBuffers, gl.glDeleteBuffers);
    watchMany(GlObjectKind.RENDERBUFFER, gl.glGenRenderbuffers, gl.glDeleteRenderbuffers);
    watchMany(GlObjectKind.FRAMEBUFFER, gl.glGenFramebuffers, gl.glDeleteFramebuffers);
    watchMany(GlObjectKind.VERTEX_ARRAY, gl.glGenVertexArrays, gl.glDeleteVertexArrays);
    watchMany(GlObjectKind.SAMPLER, gl.glGenSamplers, gl.glDeleteSamplers);
    watchMany(GlObjectKind.QUERY, gl.glGenQueries, gl.glDeleteQueries);
    watchOne(GlObjectKind.SHADER, gl.glCreateShader, gl.glDeleteShader);
    watchOne(GlObjectKind.PROGRAM, gl.glCreateProgram, gl.glDeleteProgram);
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
  private void watchMany(GlObjectKind kind, long generate, long delete) {
    hook(
        generate,
        (count, names) -> {
          JNI.callPV((int) count, names, generate);
          for (long i = 0; i < (int) count; i++) {
            ledger.add(new ResourceLedger.Resource(kind, memGetInt(names + Integer.BYTES * i)), 0);
          }
          return NULL;
        });
    hook(
        delete,
        (count, names) -> {
          JNI.callPV((int) count, names, delete);
          for (long i = 0; i < (int) count; i++) {
            ledger.remove(new ResourceLedger.Resource(kind, memGetInt(names + Integer.BYTES * i)));
          }
          return NULL;
        });
  }

  /** For functions that return or take a single name. */
  private void watchOne(GlObjectKind kind, long create, long delete) {
    hook(
        create,
        (type, unused) -> {
          int name = JNI.callI((int) type, create);
          if (name != 0) {
            ledger.add(new ResourceLedger.Resource(kind, name), 0);
          }
          return name;
        });
    hook(
        delete,
        (name, unused) -> {
          JNI.callV((int) name, delete);
          ledger.remove(new ResourceLedger.Resource(kind, (int) name));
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

package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.nanovg.NanoVG.nvgCreateFontMem;
import static org.lwjgl.stb.STBTruetype.stbtt_GetFontOffsetForIndex;
import static org.lwjgl.stb.STBTruetype.stbtt_InitFont;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.sceneflow.runtime.internal.canvas.CanvasFont;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.stb.STBTTFontinfo;

/** A font that a NanoVG context has been shown. It reads the file for as long as it lives. */
final class Typeface {
  private final CanvasFont font;
  private final ByteBuffer file;
  private final int id;
  private @Nullable STBTTFontinfo info;

  Typeface(long context, CanvasFont font) {
    this.font = font;
    byte[] bytes = font.file();
    file = memAlloc(bytes.length).put(bytes).flip();
    id = nvgCreateFontMem(context, "", file, false);
  }

  CanvasFont font() {
    return font;
  }

  /** NanoVG's number for it, which is negative if it was refused. */
  int id() {
    return id;
  }

  int bytes() {
    return file.capacity();
  }

  /** The same font for stb_truetype, since NanoVG keeps its outlines to itself. */
  STBTTFontinfo info() {
    if (info == null) {
      info = STBTTFontinfo.create();
      stbtt_InitFont(info, file, stbtt_GetFontOffsetForIndex(file, 0));
    }
    return info;
  }

  void free() {
    memFree(file);
  }
}

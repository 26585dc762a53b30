package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.nanovg.NanoVG.nvgAddFallbackFontId;
import static org.lwjgl.nanovg.NanoVG.nvgBeginFrame;
import static org.lwjgl.nanovg.NanoVG.nvgEndFrame;
import static org.lwjgl.nanovg.NanoVG.nvgResetTransform;
import static org.lwjgl.nanovg.NanoVG.nvgScale;
import static org.lwjgl.nanovg.NanoVGGL3.NVG_ANTIALIAS;
import static org.lwjgl.nanovg.NanoVGGL3.nvgCreate;
import static org.lwjgl.nanovg.NanoVGGL3.nvgDelete;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.glClear;
import static org.lwjgl.opengl.GL11C.glViewport;
import static org.lwjgl.system.MemoryUtil.NULL;

import dev.sceneflow.runtime.internal.canvas.CanvasFont;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A window's NanoVG context, and the fonts that it has been shown. */
final class NanoContext {
  private static final String DEFAULT_FONT = "/META-INF/sceneflow/roboto/Roboto-Regular.ttf";

  /**
   * NanoVG cannot delete a font, so the whole context is replaced once it holds this many freed
   * ones.
   */
  private static final int MOST_FREED_FONTS = 8;

  private static final int MOST_FREED_FONT_BYTES = 8 << 20;

  /** NanoVG draws no line wider than this many of its units. */
  private static final float WIDEST_LINE = 200;

  private final Thread gameThread = Thread.currentThread();
  private final List<Typeface> typefaces = new ArrayList<>();
  private final int[] area = new int[4];
  private long context = create();
  private @Nullable CanvasFont defaultFont;
  private boolean stencilIsClear;

  /** The pixels in one of NanoVG's units: 1, but for a wide line. */
  private float zoom = 1;

  long context() {
    return context;
  }

  /** Whether OpenGL may be called: on the game thread, with the window open. */
  boolean isCurrent() {
    return Thread.currentThread() == gameThread && context != NULL;
  }

  void requireGameThread() {
    if (Thread.currentThread() != gameThread) {
      throw new IllegalStateException(
          "Drawing and uploading work on the game thread (\""
              + gameThread.getName()
              + "\") only, but were tried on \""
              + Thread.currentThread().getName()
              + "\". Draw in @OnRender.");
    }
    if (context == NULL) {
      throw new IllegalStateException("The window has closed.");
    }
  }

  /** Starts drawing onto a rectangle of pixels, given from the bottom left. */
  void begin(int x, int y, int width, int height) {
    area[0] = x;
    area[1] = y;
    area[2] = width;
    area[3] = height;
    glViewport(x, y, width, height);
    beginFrame(1);
  }

  int width() {
    return area[2];
  }

  int height() {
    return area[3];
  }

  /** Undoes whatever the scene did to OpenGL. */
  void reclaim() {
    GlState.reset();
    glViewport(area[0], area[1], area[2], area[3]);
    stencilIsClear = false;
  }

  /** Comes before a shape that may be concave, which NanoVG fills through the stencil buffer. */
  void useStencil() {
    if (!stencilIsClear) {
      stencilIsClear = true;
      glClear(GL_STENCIL_BUFFER_BIT);
    }
  }

  /** Returns the context, with units so large that it will draw a line this many pixels wide. */
  long fitLine(float pixels) {
    float needed = Math.max(1, Math.min(pixels / WIDEST_LINE, 512));
    if (needed != zoom) {
      nvgEndFrame(context);
      beginFrame(needed);
    }
    return context;
  }

  /** Sets NanoVG's transform to take the area's pixels. */
  void usePixels() {
    nvgResetTransform(context);
    nvgScale(context, 1 / zoom, 1 / zoom);
  }

  /** Draws what NanoVG has been given so far. */
  void flush() {
    nvgEndFrame(context);
    if (zoom != 1) {
      beginFrame(1);
    }
  }

  /** A font, or the default one, as NanoVG knows it. */
  Typeface typeface(@Nullable CanvasFont font) {
    if (font == null) {
      if (defaultFont == null) {
        defaultFont = loadDefaultFont();
      }
      return typeface(defaultFont);
    }
    Typeface typeface = find(font);
    if (typeface.id() < 0) {
      throw new IllegalArgumentException("The font " + font.name() + " cannot be drawn.");
    }
    return typeface;
  }

  /** Keeps the memory of freed fonts bounded. Called between pictures. */
  void forgetFreedFonts() {
    int count = 0;
    long bytes = 0;
    for (int i = 0; i < typefaces.size(); i++) {
      if (typefaces.get(i).font().isFreed()) {
        count++;
        bytes += typefaces.get(i).bytes();
      }
    }
    if (count >= MOST_FREED_FONTS || bytes >= MOST_FREED_FONT_BYTES) {
      close();
      context = create();
    }
  }

  void close() {
    if (context != NULL) {
      nvgDelete(context);
    }
    context = NULL;
    typefaces.forEach(Typeface::free);
    typefaces.clear();
  }

  private void beginFrame(float zoom) {
    this.zoom = zoom;
    nvgBeginFrame(context, width() / zoom, height() / zoom, zoom);
  }

  private Typeface find(CanvasFont font) {
    for (int i = 0; i < typefaces.size(); i++) {
      if (typefaces.get(i).font() == font) {
        return typefaces.get(i);
      }
    }
    Typeface typeface = new Typeface(context, font);
    typefaces.add(typeface);
    if (typeface.id() >= 0 && font != defaultFont) {
      nvgAddFallbackFontId(context, typeface.id(), typeface(null).id());
    }
    return typeface;
  }

  private static long create() {
    long context = nvgCreate(NVG_ANTIALIAS);
    if (context == NULL) {
      throw Glfw.noOpenGl("the driver rejected NanoVG's shaders", null);
    }
    return context;
  }

  private static CanvasFont loadDefaultFont() {
    try (InputStream in = NanoContext.class.getResourceAsStream(DEFAULT_FONT)) {
      if (in == null) {
        throw new IllegalStateException(
            "The default font is missing. Check that packaging kept " + DEFAULT_FONT + ".");
      }
      return new CanvasFont(DEFAULT_FONT, in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

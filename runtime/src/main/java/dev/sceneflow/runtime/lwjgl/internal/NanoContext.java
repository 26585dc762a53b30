package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.nanovg.NanoVG.NVG_IMAGE_PREMULTIPLIED;
import static org.lwjgl.nanovg.NanoVG.nvgAddFallbackFontId;
import static org.lwjgl.nanovg.NanoVG.nvgBeginFrame;
import static org.lwjgl.nanovg.NanoVG.nvgCreateFontMem;
import static org.lwjgl.nanovg.NanoVG.nvgDeleteImage;
import static org.lwjgl.nanovg.NanoVG.nvgEndFrame;
import static org.lwjgl.nanovg.NanoVGGL3.NVG_ANTIALIAS;
import static org.lwjgl.nanovg.NanoVGGL3.NVG_IMAGE_NODELETE;
import static org.lwjgl.nanovg.NanoVGGL3.nvgCreate;
import static org.lwjgl.nanovg.NanoVGGL3.nvgDelete;
import static org.lwjgl.nanovg.NanoVGGL3.nvglCreateImageFromHandle;
import static org.lwjgl.opengl.GL11C.GL_STENCIL_BUFFER_BIT;
import static org.lwjgl.opengl.GL11C.glClear;
import static org.lwjgl.opengl.GL11C.glViewport;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.internal.canvas.CanvasFont;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A window's NanoVG context, and the fonts and images that it has been shown. */
final class NanoContext {
  private static final String DEFAULT_FONT = "/META-INF/sceneflow/roboto/Roboto-Regular.ttf";

  /**
   * NanoVG cannot delete a font, so the whole context is replaced once it holds this many freed
   * ones.
   */
  private static final int MOST_FREED_FONTS = 8;

  private static final int MOST_FREED_FONT_BYTES = 8 << 20;

  private final Thread gameThread = Thread.currentThread();
  private final Map<CanvasFont, Face> faces = new HashMap<>();
  private final Map<GlImage, Integer> images = new HashMap<>();
  private final int[] area = new int[4];
  private long context = create();
  private @Nullable CanvasFont defaultFont;
  private float pixelRatio = 1;
  private boolean usesStencil;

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

  /** Starts drawing a scene's units onto a rectangle of pixels, given from the bottom left. */
  void begin(int x, int y, int width, int height, Viewport viewport) {
    area[0] = x;
    area[1] = y;
    area[2] = width;
    area[3] = height;
    glViewport(x, y, width, height);
    pixelRatio = Math.max(1, width) / viewport.width();
    nvgBeginFrame(context, viewport.width(), viewport.height(), pixelRatio);
  }

  /** Pixels in one of the scene's units. */
  float pixelRatio() {
    return pixelRatio;
  }

  /** Notes a shape that may be concave, which NanoVG fills through the stencil buffer. */
  void useStencil() {
    usesStencil = true;
  }

  /** Draws what has been batched, whatever the scene did to OpenGL, and leaves a clean state. */
  void flush() {
    GlState.reset();
    glViewport(area[0], area[1], area[2], area[3]);
    if (usesStencil) {
      usesStencil = false;
      glClear(GL_STENCIL_BUFFER_BIT);
    }
    nvgEndFrame(context);
    GlState.reset();
  }

  /** NanoVG's number for a font, or for the default one. */
  int face(@Nullable CanvasFont font) {
    if (font == null) {
      if (defaultFont == null) {
        defaultFont = loadDefaultFont();
      }
      return face(defaultFont);
    }
    Face face = faces.get(font);
    if (face == null) {
      byte[] bytes = font.file();
      ByteBuffer file = memAlloc(bytes.length).put(bytes).flip();
      face = new Face(nvgCreateFontMem(context, "", file, false), file);
      faces.put(font, face);
      if (face.id >= 0 && font != defaultFont) {
        nvgAddFallbackFontId(context, face.id, face(null));
      }
    }
    if (face.id < 0) {
      throw new IllegalArgumentException("The font " + font.name() + " cannot be drawn.");
    }
    return face.id;
  }

  /** NanoVG's number for an image. */
  int image(GlImage image) {
    int texture = image.texture(this);
    Integer id = images.get(image);
    if (id == null) {
      id =
          nvglCreateImageFromHandle(
              context,
              texture,
              image.width(),
              image.height(),
              NVG_IMAGE_NODELETE | NVG_IMAGE_PREMULTIPLIED);
      images.put(image, id);
    }
    return id;
  }

  void forget(GlImage image) {
    Integer id = images.remove(image);
    if (id != null) {
      nvgDeleteImage(context, id);
    }
  }

  /** Keeps the memory of freed fonts bounded. Called between pictures. */
  void forgetFreedFonts() {
    int count = 0;
    long bytes = 0;
    for (Map.Entry<CanvasFont, Face> face : faces.entrySet()) {
      if (face.getKey().isFreed()) {
        count++;
        bytes += face.getValue().file.capacity();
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
    faces.values().forEach(face -> memFree(face.file));
    faces.clear();
    images.clear();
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

  /** NanoVG reads {@code file} for as long as the context lives. */
  private record Face(int id, ByteBuffer file) {}
}

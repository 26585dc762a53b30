package dev.sceneflow.runtime.graphics;

/**
 * Draws one scene, with the origin at the top left and y pointing down.
 *
 * <p>In each frame a scene starts afresh, and its {@code @OnRender} hooks share one state: white,
 * opaque, untinted, lines 1 wide, the default font at size 24, aligned left. A canvas used outside
 * those hooks, or off the game thread, throws an {@link IllegalStateException}. It takes no nulls,
 * and only images and fonts that a {@code SceneScope} loaded.
 */
public interface Canvas {
  /** How far apart the lines of a text are, as a multiple of the text size. */
  float LINE_SPACING = 1.2f;

  /** The scene's logical width, or else the game's, or else the window's width. */
  float width();

  /** The scene's logical height, or else the game's, or else the window's height. */
  float height();

  /** Paints what follows in one colour. */
  Canvas color(Color color);

  /**
   * Paints the shapes that follow in a linear gradient between two points. Text takes {@code from}.
   */
  Canvas gradient(Color from, float fromX, float fromY, Color to, float toX, float toY);

  /** Multiplies the opacity of what follows, images too, by a factor clamped to between 0 and 1. */
  Canvas opacity(float factor);

  /**
   * Multiplies each channel of the images that follow, alpha too, by this colour's. White takes the
   * tint off. A canvas of your own ignores it, unless it overrides this.
   */
  default Canvas tint(Color color) {
    return this;
  }

  /** Sets the width of lines and outlines. */
  Canvas lineWidth(float width);

  /** Sets the typeface. */
  Canvas font(Font font);

  /** Sets the size of text, which is about the height of one line. */
  Canvas textSize(float size);

  /** Sets where text sits relative to its x. */
  Canvas align(Align align);

  /** Moves the origin. */
  Canvas translate(float x, float y);

  /** Scales about the origin. */
  Canvas scale(float x, float y);

  /** Turns clockwise about the origin. */
  Canvas rotate(float radians);

  /** Narrows drawing to a rectangle. */
  Canvas clip(float x, float y, float width, float height);

  /** Remembers all of the above, until the matching {@link #restore}. */
  Canvas save();

  /** Returns to the state of the latest {@link #save}. */
  Canvas restore();

  /**
   * Covers the scene's whole area, whatever the current state. A translucent colour dims what is
   * there.
   */
  void clear(Color color);

  /** Fills a rectangle. */
  default void rect(float x, float y, float width, float height) {
    rect(x, y, width, height, 0);
  }

  /** Fills a rectangle with rounded corners. */
  void rect(float x, float y, float width, float height, float cornerRadius);

  /** Outlines a rectangle with rounded corners. */
  void strokeRect(float x, float y, float width, float height, float cornerRadius);

  /** Fills a circle. */
  void circle(float centerX, float centerY, float radius);

  /** Outlines a circle. */
  void strokeCircle(float centerX, float centerY, float radius);

  /** Fills a polygon, given as x and y of each corner in turn. */
  void polygon(float... coordinates);

  /** Draws a line. */
  void line(float fromX, float fromY, float toX, float toY);

  /** Draws an image at its own size. */
  default void image(Image image, float x, float y) {
    image(image, x, y, image.width(), image.height());
  }

  /** Stretches an image over a rectangle. */
  default void image(Image image, float x, float y, float width, float height) {
    image(image, 0, 0, image.width(), image.height(), x, y, width, height);
  }

  /**
   * Stretches a part of an image, given in its pixels, over a rectangle. No pixel from outside that
   * part shows. A negative width or height mirrors it, and reaches left of {@code x} or above
   * {@code y}.
   */
  void image(
      Image image,
      float sourceX,
      float sourceY,
      float sourceWidth,
      float sourceHeight,
      float x,
      float y,
      float width,
      float height);

  /**
   * Draws text with the top of its first line at {@code y}. A line feed starts a new line, {@link
   * #LINE_SPACING} sizes lower.
   */
  void text(String text, float x, float y);

  /**
   * Draws text in lines no wider than {@code wrapWidth}, each aligned on {@code x}. Lines break
   * between words, and inside a word only if it is too wide by itself. A canvas of your own does
   * not wrap, unless it overrides this.
   */
  default void text(String text, float x, float y, float wrapWidth) {
    text(text, x, y);
  }

  /** The width of the widest line of {@code text}, in the current font and size. */
  float textWidth(String text);

  /** The width of the widest line of {@code text}, once it is wrapped. */
  default float textWidth(String text, float wrapWidth) {
    return textWidth(text);
  }

  /**
   * From the top of the first line of {@code text} to the bottom of its last, once it is wrapped.
   * An infinite width wraps nothing.
   *
   * @throws UnsupportedOperationException in a canvas of your own that does not override this
   */
  default float textHeight(String text, float wrapWidth) {
    throw new UnsupportedOperationException(
        getClass().getName() + " cannot measure the height of text. Override textHeight there.");
  }

  /** Sends what was drawn so far to the screen, so that plain OpenGL calls can draw over it. */
  void flush();
}

package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.glfw.GLFW.glfwSetWindowIcon;

import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.spi.Wiring;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.lwjgl.glfw.GLFWImage;

/** Gives a window its icon, from the game's resources. */
final class WindowIcon {
  /** The largest that any desktop shows. Far larger ones do not fit in a request to X11. */
  private static final int LONGEST_SIDE = 1024;

  private WindowIcon() {}

  static void set(long window, List<String> paths, Wiring game) {
    List<Bitmap> sizes = new ArrayList<>();
    try (GLFWImage.Buffer images = GLFWImage.malloc(paths.size())) {
      for (String path : paths) {
        Bitmap size = load(path, game);
        images.get(sizes.size()).set(size.width(), size.height(), straighten(size.rgba()));
        sizes.add(size);
      }
      glfwSetWindowIcon(window, images);
    } finally {
      sizes.forEach(Bitmap::free);
    }
  }

  private static Bitmap load(String path, Wiring game) {
    try (InputStream file =
        find(path.replace('\\', '/').replaceFirst("^/+", ""), game).openStream()) {
      return new ImageDecoder(LONGEST_SIDE).decode(file.readAllBytes());
    } catch (IOException e) {
      throw new AssetException(
          "The window's icon " + path + " cannot be loaded: " + e.getMessage() + ".", e);
    }
  }

  /** A module shows its resources only to its own scenes. */
  private static URL find(String path, Wiring game) throws FileNotFoundException {
    return game.table().scenes().stream()
        .map(scene -> game.scene(scene.name()).resource(path))
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow(
            () ->
                new FileNotFoundException(
                    "it is not on the class path. Put it at src/main/resources/" + path));
  }

  /** GLFW wants colours that are not multiplied by their alpha. */
  private static ByteBuffer straighten(ByteBuffer rgba) {
    for (int pixel = 0; pixel < rgba.limit(); pixel += 4) {
      int alpha = rgba.get(pixel + 3) & 0xFF;
      for (int i = pixel; alpha != 0 && i < pixel + 3; i++) {
        rgba.put(i, (byte) (((rgba.get(i) & 0xFF) * 255 + alpha / 2) / alpha));
      }
    }
    return rgba;
  }
}

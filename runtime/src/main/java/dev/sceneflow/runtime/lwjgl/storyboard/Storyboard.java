package dev.sceneflow.runtime.lwjgl.storyboard;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.SceneNames;
import dev.sceneflow.runtime.host.Surface;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A folder that gets a picture of each scene, and then the flow drawn with them. */
final class Storyboard {
  private static final int THUMBNAIL_WIDTH = 640;

  private final TransitionTable table;
  private final Path folder;
  private final SceneNames names;
  private final Map<String, StoryboardSvg.Picture> pictures = new HashMap<>();
  private final Set<String> lowerCaseFiles = new HashSet<>();

  /** Makes the folder at once, so that a bad one is found before a walk and not after it. */
  Storyboard(TransitionTable table, Path folder) {
    this.table = table;
    this.folder = folder;
    this.names = new SceneNames(table);
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  boolean has(SceneInfo scene) {
    return pictures.containsKey(scene.name());
  }

  void add(SceneInfo scene, Surface.Pixels picture) {
    String file = fileFor(scene);
    try {
      Files.write(folder.resolve(file), Png.encode(picture, 1));
      byte[] thumbnail = Png.encode(picture, Math.max(1, picture.width() / THUMBNAIL_WIDTH));
      String base64 = Base64.getEncoder().encodeToString(thumbnail);
      pictures.put(scene.name(), new StoryboardSvg.Picture(file, base64));
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** Draws the flow with the pictures so far, and returns that file. */
  Path write() {
    try {
      return Files.writeString(
          folder.resolve("storyboard.svg"), new StoryboardSvg(table, pictures).toString());
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /**
   * Some file systems ignore letter case, and under some locales Java can name only ASCII files.
   */
  private String fileFor(SceneInfo scene) {
    String name = names.of(scene.name()).replaceAll("[^\\w.]", "_");
    String file = name + ".png";
    for (int n = 2; !lowerCaseFiles.add(file.toLowerCase(Locale.ROOT)); n++) {
      file = name + "-" + n + ".png";
    }
    return file;
  }

  private UncheckedIOException unwritable(IOException cause) {
    return new UncheckedIOException(
        "The storyboard cannot be written to " + folder + ". Name a writable folder.", cause);
  }
}

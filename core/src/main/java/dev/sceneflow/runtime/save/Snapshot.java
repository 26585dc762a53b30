package dev.sceneflow.runtime.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.runtime.internal.save.JsonSnapshot;
import java.util.List;

/**
 * A game's saved scenes, groups and layers at one moment, as JSON. Immutable, so any thread may use
 * it. Two are equal if their JSON is.
 */
public interface Snapshot {
  /**
   * Reads what {@link #toJson} gave, also after an editor or a JSON library has written it again.
   *
   * @throws SaveException if it is no snapshot, or one in a newer format
   */
  static Snapshot fromJson(String json) {
    return fromBytes(json.getBytes(UTF_8));
  }

  /** Like {@link #fromJson}, from text in any Unicode encoding. */
  static Snapshot fromBytes(byte[] json) {
    return JsonSnapshot.parse(json, JsonSnapshot.NO_FILE);
  }

  /** One JSON object, which a game may embed in a file of its own. */
  String toJson();

  /** {@link #toJson} in UTF-8. */
  byte[] toBytes();

  /** The ids of its scenes, bottom first. With none, there is no place to continue from. */
  List<String> scenes();

  /** The same without the game-wide layers, so that restoring it leaves those as they are. */
  Snapshot withoutLayers();
}

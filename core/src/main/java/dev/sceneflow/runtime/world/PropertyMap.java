package dev.sceneflow.runtime.world;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Set;
import org.joml.Vector3fc;

/**
 * The {@code properties} of a place or a part of it. Immutable.
 *
 * <p>A key is found whatever its case and separators: {@code "maxHealth"} finds {@code max_health}.
 * A method with no fallback throws a {@link NoSuchElementException} if the key is missing. Every
 * method throws an {@link IllegalArgumentException} if the value has another type. Both name the
 * file, line and column.
 */
public interface PropertyMap {
  /** The keys as the file spells them, in its order. */
  Set<String> keys();

  /** Whether there is a value for {@code key}. A JSON {@code null} counts as none. */
  boolean has(String key);

  /** A text. A number or a boolean is given as the file writes it. */
  String getString(String key);

  /** A text, or {@code fallback} if there is no such key. */
  String getString(String key, String fallback);

  /** A whole number. */
  int getInt(String key);

  /** A whole number, or {@code fallback} if there is no such key. */
  int getInt(String key, int fallback);

  /** A number. */
  float getFloat(String key);

  /** A number, or {@code fallback} if there is no such key. */
  float getFloat(String key, float fallback);

  /** A boolean. */
  boolean getBoolean(String key);

  /** A boolean, or {@code fallback} if there is no such key. */
  boolean getBoolean(String key, boolean fallback);

  /** A list of two or three numbers. */
  Vector3fc getVector(String key);

  /** A list of vectors, such as a patrol's route. */
  List<Vector3fc> getVectors(String key);

  /** A list of texts. One text alone counts as a list of one. */
  List<String> getStrings(String key);

  /** A nested JSON object. */
  PropertyMap getMap(String key);

  /** A list of nested JSON objects. */
  List<PropertyMap> getMaps(String key);
}

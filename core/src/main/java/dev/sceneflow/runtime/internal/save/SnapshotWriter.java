package dev.sceneflow.runtime.internal.save;

import com.fasterxml.jackson.core.util.BufferRecycler;
import com.fasterxml.jackson.core.util.ByteArrayBuilder;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import com.fasterxml.jackson.core.util.RecyclerPool;
import dev.sceneflow.runtime.internal.save.value.Misfit;
import dev.sceneflow.runtime.internal.save.value.Output;
import dev.sceneflow.runtime.save.SaveException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes one snapshot, and never one that could not be read back. */
final class SnapshotWriter {
  private static final RecyclerPool<BufferRecycler> BUFFERS = JsonRecyclerPools.defaultPool();

  private final List<String> ids = new ArrayList<>();
  private final List<Part> scenes = new ArrayList<>();
  private final Map<String, Part> groups = new LinkedHashMap<>();
  private final Map<String, Part> layers = new LinkedHashMap<>();

  /** Adds a scene on top. */
  void scene(
      String id,
      @Nullable String push,
      @Nullable String onResult,
      @Nullable Part arguments,
      @Nullable Part fields) {
    ids.add(id);
    scenes.add(
        out -> {
          out.startObject();
          put(out, "scene", text(id), id);
          put(out, "push", text(push), id);
          put(out, "onResult", text(onResult), id);
          put(out, "args", arguments, id);
          put(out, "fields", fields, id);
          out.json().writeEndObject();
        });
  }

  void group(String id, Part fields) {
    groups.put(id, fields);
  }

  void layer(String id, Part fields) {
    layers.put(id, fields);
  }

  /** {@code source} is what the parts were read from, unless a game gave them. */
  JsonSnapshot finish(@Nullable SnapshotContents source) {
    String failure = source == null ? "Cannot take a snapshot" : source.origin();
    if (ids.size() > JsonSnapshot.MAX_SCENES) {
      throw new SaveException(
          failure
              + ": It has "
              + ids.size()
              + " scenes, and a save may have "
              + JsonSnapshot.MAX_SCENES
              + ".",
          null);
    }
    BufferRecycler buffers = BUFFERS.acquireAndLinkPooled();
    ByteArrayBuilder bytes = new ByteArrayBuilder(buffers);
    try (Output out = new Output(bytes)) {
      out.startObject();
      out.json().writeFieldName("sceneflow");
      out.count().writeNumber(JsonSnapshot.VERSION);
      out.json().writeFieldName("stack");
      out.startList();
      for (Part scene : scenes) {
        scene.writeTo(out);
      }
      out.json().writeEndArray();
      putAll(out, "groups", groups);
      putAll(out, "layers", layers);
      out.json().writeEndObject();
      out.json().writeRaw('\n');
    } catch (Misfit e) {
      throw e.in(failure);
    } catch (IOException e) {
      throw new SaveException(failure + ": " + e.getMessage(), e);
    }
    if (bytes.size() > JsonSnapshot.MAX_BYTES) {
      throw new SaveException(
          failure
              + ": It has "
              + bytes.size()
              + " bytes, and a save may have "
              + (JsonSnapshot.MAX_BYTES >> 20)
              + " MiB. Keep bulk data in a file of its own.",
          null);
    }
    byte[] json = bytes.getClearAndRelease();
    buffers.releaseToPool();
    return new JsonSnapshot(json, ids, source);
  }

  private static void putAll(Output out, String key, Map<String, Part> parts) throws IOException {
    out.json().writeFieldName(key);
    out.startObject();
    for (Map.Entry<String, Part> part : parts.entrySet()) {
      put(out, part.getKey(), part.getValue(), part.getKey());
    }
    out.json().writeEndObject();
  }

  private static void put(Output out, String key, @Nullable Part part, String owner)
      throws IOException {
    if (part != null) {
      out.json().writeFieldName(key);
      try {
        part.writeTo(out);
      } catch (Misfit e) {
        throw e.within(owner);
      }
    }
  }

  private static @Nullable Part text(@Nullable String text) {
    return text == null ? null : out -> out.count().writeString(text);
  }

  /** Writes one value. */
  interface Part {
    void writeTo(Output out) throws IOException;
  }
}

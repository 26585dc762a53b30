package dev.sceneflow.runtime.internal.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sceneflow.model.json.Value;
import dev.sceneflow.runtime.save.Snapshot;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A snapshot as its JSON, laid out as {@link SnapshotWriter} does. */
public final class JsonSnapshot implements Snapshot {
  public static final int MAX_BYTES = 16 << 20;

  /** What messages call a snapshot that came from no file. */
  public static final String NO_FILE = "snapshot";

  static final int VERSION = 1;
  static final int MAX_SCENES = 1000;

  private final byte[] json;
  private final List<String> scenes;

  /** Kept only for text from elsewhere, whose lines and columns are not those of {@link #json}. */
  private final @Nullable SnapshotContents parsed;

  JsonSnapshot(byte[] json, List<String> scenes, @Nullable SnapshotContents parsed) {
    this.json = json;
    this.scenes = List.copyOf(scenes);
    this.parsed = parsed;
  }

  /** Throws a {@link SaveException} that starts with {@code origin}. */
  public static JsonSnapshot parse(byte[] text, String origin) {
    return write(SnapshotReader.read(text, origin));
  }

  public static JsonSnapshot of(Snapshot snapshot) {
    return snapshot instanceof JsonSnapshot ours ? ours : parse(snapshot.toBytes(), NO_FILE);
  }

  private static JsonSnapshot write(SnapshotContents contents) {
    SnapshotWriter writer = new SnapshotWriter();
    for (SnapshotContents.Entry entry : contents.stack()) {
      writer.scene(
          entry.id(),
          entry.push(),
          entry.onResult(),
          entry.arguments() == null ? null : copy(entry.arguments()),
          entry.fields() == null ? null : copy(entry.fields()));
    }
    contents.groups().forEach(group -> writer.group(group.key(), copy(group.value())));
    contents.layers().forEach(layer -> writer.layer(layer.key(), copy(layer.value())));
    return writer.finish(contents);
  }

  private static SnapshotWriter.Part copy(Value value) {
    return out -> out.copy(value);
  }

  public SnapshotContents contents() {
    return parsed == null ? SnapshotReader.read(json, NO_FILE) : parsed;
  }

  @Override
  public String toJson() {
    return new String(json, UTF_8);
  }

  @Override
  public byte[] toBytes() {
    return json.clone();
  }

  @Override
  public List<String> scenes() {
    return scenes;
  }

  @Override
  public Snapshot withoutLayers() {
    SnapshotContents all = contents();
    return write(new SnapshotContents(all.origin(), all.stack(), all.groups(), List.of()));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof JsonSnapshot that && Arrays.equals(json, that.json);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(json);
  }

  @Override
  public String toString() {
    return toJson();
  }
}

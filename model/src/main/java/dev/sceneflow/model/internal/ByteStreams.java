package dev.sceneflow.model.internal;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Stands in for {@code InputStream.readNBytes}, which Android lacks. */
public final class ByteStreams {
  private ByteStreams() {}

  /** Reads to the end of {@code in}, or {@code limit} bytes if it has more. */
  public static byte[] readAtMost(InputStream in, int limit) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    byte[] chunk = new byte[8192];
    for (int count = 0; count >= 0 && all.size() < limit; ) {
      count = in.read(chunk, 0, Math.min(chunk.length, limit - all.size()));
      all.write(chunk, 0, Math.max(0, count));
    }
    return all.toByteArray();
  }
}

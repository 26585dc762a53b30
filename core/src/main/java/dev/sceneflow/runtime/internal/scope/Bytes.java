package dev.sceneflow.runtime.internal.scope;

import dev.sceneflow.runtime.host.Asset;
import java.nio.ByteBuffer;

/** A file's content, as an asset that needs no upload. */
final class Bytes implements Asset<ByteBuffer> {
  private final ByteBuffer content;

  /** Direct, so that LWJGL accepts it. */
  Bytes(byte[] content) {
    this.content = ByteBuffer.allocateDirect(content.length).put(content).flip();
  }

  @Override
  public ByteBuffer value() {
    return content;
  }

  @Override
  public boolean upload() {
    return true;
  }

  /** Left to the collector, so that a buffer kept too long cannot crash the JVM. */
  @Override
  public void free() {}
}

package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.system.MemoryUtil.memAlloc;

import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.host.Asset;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A font file on the heap. NanoVG gets a copy when it is first drawn, so any thread may free it.
 */
final class NanoFont implements Font, Asset<Font> {
  private static final String DEFAULT = "/META-INF/sceneflow/roboto/Roboto-Regular.ttf";

  private final String name;
  private final int size;
  private volatile byte @Nullable [] file;

  NanoFont(String name, byte[] file) {
    this.name = name;
    this.size = file.length;
    this.file = file;
  }

  static NanoFont loadDefault() {
    try (InputStream in = NanoFont.class.getResourceAsStream(DEFAULT)) {
      if (in == null) {
        throw new IllegalStateException(
            "The default font is missing. Check that packaging kept " + DEFAULT + ".");
      }
      return new NanoFont(DEFAULT, in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Font value() {
    return this;
  }

  @Override
  public boolean upload() {
    return true;
  }

  @Override
  public void free() {
    file = null;
  }

  int size() {
    return size;
  }

  boolean isFreed() {
    return file == null;
  }

  void requireAlive() {
    if (isFreed()) {
      throw freed();
    }
  }

  ByteBuffer copyToNativeMemory() {
    byte[] bytes = file;
    if (bytes == null) {
      throw freed();
    }
    return memAlloc(size).put(bytes).flip();
  }

  private IllegalStateException freed() {
    return new IllegalStateException(
        "The font "
            + name
            + " was freed with the scope that loaded it. Load it in the scope of each scene that uses it, or of their group.");
  }

  @Override
  public String toString() {
    return name;
  }
}

package dev.sceneflow.runtime.internal.scope;

import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.spi.Binding;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Loads one scope's assets, on any thread. */
final class AssetLoader {
  private final Binding<?> owner;
  private final Holdings holdings;
  private final Commons commons;

  AssetLoader(Binding<?> owner, Holdings holdings, Commons commons) {
    this.owner = owner;
    this.holdings = holdings;
    this.commons = commons;
  }

  Image image(Source source) {
    return load(
        new Key("image", source),
        source.name(),
        () -> commons.surface().decodeImage(source.name(), source.read(owner)));
  }

  Image image(int width, int height, int[] pixels) {
    if (width <= 0 || height <= 0 || (long) width * height != pixels.length) {
      throw new IllegalArgumentException(
          holdings.owner()
              + " asked for an image of "
              + width
              + "x"
              + height
              + " from "
              + pixels.length
              + " pixels. Give a positive size, and width * height pixels.");
    }
    String name = width + "x" + height + " pixels of " + holdings.owner();
    return load(
        new Key("image", new Object()),
        name,
        () -> commons.surface().createImage(name, width, height, pixels));
  }

  Font font(Source source) {
    return load(
        new Key("font", source),
        source.name(),
        () -> commons.surface().decodeFont(source.name(), source.read(owner)));
  }

  ByteBuffer bytes(Source source) {
    return load(new Key("file", source), source.name(), () -> new Bytes(source.read(owner)))
        .asReadOnlyBuffer();
  }

  private <T> T load(Key key, String name, SharedAsset.Decoder<T> decoder) {
    SharedAsset<T> asset = holdings.share(commons.assets(), key);
    T value;
    try {
      value = asset.get(decoder);
    } catch (IOException e) {
      throw new AssetException(
          holdings.owner()
              + " cannot load the "
              + key.kind()
              + " \""
              + name
              + "\": "
              + e.getMessage(),
          e);
    }
    holdings.requireOpen();
    if (commons.threads().onGameThread()) {
      asset.uploadAll();
    } else {
      commons.assets().uploadLater(asset);
    }
    return value;
  }

  private record Key(String kind, Object source) {}
}

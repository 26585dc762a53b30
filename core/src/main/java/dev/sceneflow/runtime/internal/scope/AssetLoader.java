package dev.sceneflow.runtime.internal.scope;

import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.spi.Binding;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loads one scope's assets, on any thread. */
final class AssetLoader {
  private final Binding<?> owner;
  private final Holdings holdings;
  private final Surface surface;
  private final Assets assets;
  private final Threads threads;

  /** Finding a resource is slow, and a scene may ask for its image in each frame. */
  private final Map<Source, Object> places = new ConcurrentHashMap<>();

  AssetLoader(
      Binding<?> owner, Holdings holdings, Surface surface, Assets assets, Threads threads) {
    this.owner = owner;
    this.holdings = holdings;
    this.surface = surface;
    this.assets = assets;
    this.threads = threads;
  }

  Image image(Source source) {
    return load(
        key(Holding.Kind.IMAGE, source),
        source.name(),
        () -> surface.decodeImage(source.name(), source.read(owner)));
  }

  Image image(Source source, Color transparent) {
    return load(
        new Assets.Key(Holding.Kind.IMAGE, List.of(source.place(owner), transparent)),
        source.name(),
        () -> surface.decodeImage(source.name(), source.read(owner), transparent));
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
        new Assets.Key(Holding.Kind.IMAGE, new Object()),
        name,
        () -> surface.createImage(name, width, height, pixels));
  }

  Font font(Source source) {
    return load(
        key(Holding.Kind.FONT, source),
        source.name(),
        () -> surface.decodeFont(source.name(), source.read(owner)));
  }

  ByteBuffer bytes(Source source) {
    return load(key(Holding.Kind.FILE, source), source.name(), () -> new Bytes(source.read(owner)))
        .asReadOnlyBuffer();
  }

  private Assets.Key key(Holding.Kind kind, Source source) {
    return new Assets.Key(kind, places.computeIfAbsent(source, unused -> source.place(owner)));
  }

  private <T> T load(Assets.Key key, String name, SharedAsset.Decoder<T> decoder) {
    SharedAsset<T> asset = holdings.share(key);
    T value;
    try {
      value = asset.get(decoder);
    } catch (IOException e) {
      throw new AssetException(
          holdings.owner()
              + " cannot load the "
              + key.kind().name().toLowerCase(Locale.ROOT)
              + " \""
              + name
              + "\": "
              + e.getMessage(),
          e);
    }
    holdings.requireOpen();
    if (threads.onGameThread()) {
      asset.uploadAll();
    } else {
      assets.uploadLater(asset);
    }
    return value;
  }
}

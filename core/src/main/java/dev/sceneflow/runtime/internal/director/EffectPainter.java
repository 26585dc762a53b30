package dev.sceneflow.runtime.internal.director;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.LoadingIndicator;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.host.Blend;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.code.Failures;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;
import dev.sceneflow.runtime.internal.scope.Source;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws a change: its effect, and the indicator of a slow load. */
final class EffectPainter {
  /** A load that ends sooner shows no indicator, which would only flicker. */
  private static final long SLOW_LOAD_NANOS = 400_000_000;

  private final Painter painter;
  private final Surface surface;
  private final SceneTypes types;
  private final LoadingIndicator indicator;
  private final Failures failures;
  private @Nullable Blend blend;

  EffectPainter(
      Painter painter,
      Surface surface,
      SceneTypes types,
      LoadingIndicator indicator,
      Failures failures) {
    this.painter = painter;
    this.surface = surface;
    this.types = types;
    this.indicator = indicator;
    this.failures = failures;
  }

  boolean canBeSeen() {
    return painter.window().isVisible();
  }

  /** Keeps a picture of the old scene, if the effect mixes two. */
  void begin(TimedEffect effect) {
    if (effect.isTwoImage()) {
      Optional<Blend.Shader> shader = readShader(effect);
      painter.scenes();
      surface.takeSnapshot();
      blend = new TwoImages(effect.effect(), shader, effect.reversed());
    }
  }

  void end() {
    if (blend != null) {
      blend = null;
      surface.dropSnapshot();
    }
  }

  void cover(float progress) {
    painter.scenes();
    painter.overWindow(canvas -> canvas.clear(Color.BLACK.withAlpha(progress)));
  }

  void reveal(float progress) {
    if (blend == null) {
      cover(1 - progress);
    } else {
      painter.scenes();
      surface.blend(blend, progress);
    }
  }

  /** The picture while {@code target} prepares: the one that its effect will start from. */
  void await(
      SceneType target,
      TimedEffect effect,
      boolean stackIsWhole,
      float progress,
      long waitedNanos) {
    if (effect.effect() == Effect.CUT && target.info().overlay() && stackIsWhole) {
      painter.scenes();
    } else {
      surface.beginPicture();
    }
    if (blend != null) {
      surface.blend(blend, 0);
    }
    if (waitedNanos >= SLOW_LOAD_NANOS) {
      float seconds = (waitedNanos - SLOW_LOAD_NANOS) * 1e-9f;
      UserCode code = failures.blaming(target.binding().type());
      painter.overGame(
          canvas -> code.run(Hook.INDICATOR, () -> indicator.draw(canvas, progress, seconds)));
    }
  }

  /** A lost shader costs the player an effect, and is no reason to end the game. */
  private Optional<Blend.Shader> readShader(TimedEffect effect) {
    if (effect.shader() == null) {
      return Optional.empty();
    }
    SceneType declarer = types.named(requireNonNull(effect.declarer()));
    Source source = Source.resource(effect.shader());
    try {
      return Optional.of(
          new Blend.Shader(source.name(), new String(source.read(declarer.binding()), UTF_8)));
    } catch (IOException e) {
      Log.error(
          declarer.info().simpleName()
              + " cannot load the shader \""
              + source.name()
              + "\", so "
              + effect.effect()
              + " plays instead.",
          e);
      return Optional.empty();
    }
  }

  private record TwoImages(Effect effect, Optional<Blend.Shader> shader, boolean reversed)
      implements Blend {}
}

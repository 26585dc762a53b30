package dev.sceneflow.runtime.internal.director;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.LoadingIndicator;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.host.Blend;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.scope.Source;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws the visible scenes, and the effect over them. */
final class Painter {
  /** A load that ends sooner shows no indicator, which would only flicker. */
  private static final long SLOW_LOAD_NANOS = 400_000_000;

  private final Context context;
  private final Surface surface;
  private final SceneStack stack;
  private final Loading loading;
  private final float stepsPerNano;
  private @Nullable Blend blend;

  Painter(Context context, SceneStack stack, Loading loading) {
    this.context = context;
    this.surface = context.commons.surface();
    this.stack = stack;
    this.loading = loading;
    this.stepsPerNano = 1f / context.options.fixedStep().toNanos();
  }

  void scenes() {
    surface.beginPicture();
    SceneVisit<?> top = stack.top();
    if (top != null) {
      if (top.sceneType.info.overlay()) {
        scenesBelow();
      }
      scene(top);
    }
  }

  void faded(float darkness) {
    scenes();
    overWindow(canvas -> canvas.clear(Color.BLACK.withAlpha(darkness)));
  }

  void revealed(Look look, float progress) {
    if (blend == null) {
      faded(1 - progress);
    } else {
      scenes();
      surface.blend(blend, progress);
    }
  }

  /** The picture while {@code target} prepares: the one that its effect will start from. */
  void waiting(Look look, SceneType target, long waitedNanos) {
    if (look.effect() == Effect.CUT && target.info.overlay()) {
      scenes();
    } else {
      surface.beginPicture();
    }
    if (blend != null) {
      surface.blend(blend, 0);
    }
    if (waitedNanos >= SLOW_LOAD_NANOS) {
      LoadingIndicator indicator = context.options.loadingIndicator().orElseGet(ProgressBar::new);
      try {
        overWindow(
            canvas ->
                indicator.draw(
                    canvas, loading.progress(), (waitedNanos - SLOW_LOAD_NANOS) * 1e-9f));
      } catch (RuntimeException thrown) {
        throw context.failures.record(target.binding.type(), "the loading indicator", thrown);
      }
    }
  }

  void takeSnapshot(Look look) {
    Optional<Blend.Shader> shader = readShader(look);
    scenes();
    surface.takeSnapshot();
    blend = new TwoImages(look.effect(), shader, look.reversed());
  }

  void dropSnapshot() {
    if (blend != null) {
      blend = null;
      surface.dropSnapshot();
    }
  }

  void overWindow(Consumer<Canvas> drawing) {
    Canvas canvas = surface.beginScene(context.window.viewport());
    try {
      drawing.accept(canvas);
    } finally {
      surface.endScene();
    }
  }

  private void scenesBelow() {
    List<SceneVisit<?>> visits = stack.visits();
    int lowest = visits.size() - 1;
    while (lowest > 0 && visits.get(lowest).sceneType.info.overlay()) {
      lowest--;
    }
    for (int i = lowest; i < visits.size() - 1; i++) {
      scene(visits.get(i));
    }
  }

  private void scene(SceneVisit<?> visit) {
    Canvas canvas = surface.beginScene(visit.viewport());
    try {
      visit.render(canvas, Math.min(1, visit.unsteppedNanos * stepsPerNano), loading);
    } finally {
      surface.endScene();
    }
  }

  /** A lost shader costs the player an effect, and is no reason to end the game. */
  private Optional<Blend.Shader> readShader(Look look) {
    if (look.shader() == null) {
      return Optional.empty();
    }
    Source source = Source.resource(look.shader());
    try {
      byte[] file = source.read(context.wiring.scene(requireNonNull(look.declarer())));
      return Optional.of(new Blend.Shader(source.name(), new String(file, UTF_8)));
    } catch (IOException e) {
      Log.error(
          Names.simple(requireNonNull(look.declarer()))
              + " cannot load the shader \""
              + source.name()
              + "\", so "
              + look.effect()
              + " plays instead.",
          e);
      return Optional.empty();
    }
  }

  private record TwoImages(Effect effect, Optional<Blend.Shader> shader, boolean reversed)
      implements Blend {}
}

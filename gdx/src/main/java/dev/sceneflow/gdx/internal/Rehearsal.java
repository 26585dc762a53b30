package dev.sceneflow.gdx.internal;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.ScreenAdapter;
import dev.sceneflow.gdx.internal.graphics.GdxSurface;
import dev.sceneflow.gdx.internal.input.PhysicalInput;
import dev.sceneflow.gdx.internal.input.SceneInput;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.graphics.Font;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.host.Asset;
import dev.sceneflow.runtime.host.Blend;
import dev.sceneflow.runtime.host.Director;
import dev.sceneflow.runtime.host.Surface;
import dev.sceneflow.runtime.host.Viewport;
import dev.sceneflow.runtime.internal.Log;
import dev.sceneflow.runtime.internal.code.Failures;
import dev.sceneflow.runtime.internal.events.FlowEvents;
import dev.sceneflow.runtime.spi.GlobalRequests;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Visit;
import dev.sceneflow.runtime.spi.Wiring;
import java.net.URL;
import java.util.Optional;
import org.joml.Matrix3x2f;
import org.jspecify.annotations.Nullable;

/**
 * A flow of one empty scene, played on a spare thread while the backend opens its window. Loading
 * and linking the director's classes would otherwise make the launch a third longer.
 */
public final class Rehearsal extends SceneBinding<Rehearsal> implements Surface {
  private Rehearsal() {
    super(Rehearsal.class, SceneInfo.named("Rehearsal").initial().build());
  }

  public static void start() {
    prepare().ifPresent(Thread::start);
  }

  /**
   * Does all that may load a native library: a logging backend can, and JOML's old bytecode makes
   * the JVM do so. On the spare thread, that could deadlock with LWJGL as it loads Linux's OpenGL.
   */
  static Optional<Thread> prepare() {
    // A log or a recording would tell of a scene that is not the game's.
    if (Log.isDebugging() || FlowEvents.mayBeRecorded()) {
      return Optional.empty();
    }
    Matrix3x2f unused = new Matrix3x2f();
    Thread thread = new Thread(Rehearsal::play, "sceneflow-launch");
    thread.setDaemon(true);
    return Optional.of(thread);
  }

  private static void play() {
    Rehearsal scene = new Rehearsal();
    Wiring wiring = Wiring.builder(new GlobalRequests()).scene(scene).build();
    try (Director director = Director.start(() -> wiring, scene, GameOptions.defaults())) {
      director.resize(1, 1, 1);
      // With a size it starts, and with none now it draws nothing.
      director.resize(0, 0, 1);
      director.frame(0);
    }

    // Of the host, all that needs no backend.
    new SceneInput(Gdx.input, new PhysicalInput(), null).tellMissedReleases();
    ScreenCalls screen =
        new ScreenCalls(new ScreenAdapter(), new Failures(failure -> {}).blaming(Rehearsal.class));
    screen.show(1, 1);
    screen.render();
    GdxSurface.loadClasses();
  }

  @Override
  public Rehearsal create(Visit visit) {
    return this;
  }

  @Override
  public @Nullable URL resource(String path) {
    return null;
  }

  @Override
  public void beginPicture() {}

  @Override
  public Canvas beginScene(Viewport viewport) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void endScene() {}

  @Override
  public void takeSnapshot() {}

  @Override
  public void blend(Blend blend, float progress) {}

  @Override
  public void dropSnapshot() {}

  @Override
  public Asset<Image> decodeImage(String name, byte[] file) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Asset<Image> createImage(String name, int width, int height, int[] pixels) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Asset<Font> decodeFont(String name, byte[] file) {
    throw new UnsupportedOperationException();
  }
}

package dev.sceneflow.gdx.support;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.sceneflow.runtime.xvfb.Screenshot;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.concurrent.CancellationException;
import org.lwjgl.glfw.GLFW;
import org.lwjgl.opengl.GL30C;

/** libGDX's desktop backend, stopped once its window is open, so that a test plays the frames. */
public final class OpenWindow extends Lwjgl3Application implements AutoCloseable {
  public static final int WIDTH = 160;
  public static final int HEIGHT = 120;

  /** The kinds of context that backends have. */
  public enum Api {
    /** As on Android. The build has Mesa give no later version. */
    ES_2,
    DESKTOP,
    MULTISAMPLED,
    CORE
  }

  private final Api api;

  private OpenWindow(Api api, Lwjgl3ApplicationConfiguration configuration) {
    super(
        new ApplicationAdapter() {
          @Override
          public void create() {
            throw new CancellationException();
          }
        },
        configuration);
    this.api = api;
  }

  public static OpenWindow open(Api api) {
    Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
    configuration.setWindowedMode(WIDTH, HEIGHT);
    configuration.disableAudio(true);
    configuration.setBackBufferConfig(8, 8, 8, 8, 16, 0, api == Api.MULTISAMPLED ? 4 : 0);
    if (api == Api.CORE) {
      configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 2);
    }
    OpenWindow window = new OpenWindow(api, configuration);
    if (api == Api.ES_2) {
      window.loseContext();
      bindBuffersAsEsDoes();
      assertThat(Gdx.gl.glGetString(GL20.GL_VERSION)).startsWith("OpenGL ES 2.0");
    }
    return window;
  }

  /**
   * Moves to a new context, which has no object of the old one, and does what Android then does.
   */
  public void loseContext() {
    if (api == Api.ES_2) {
      GLFW.glfwWindowHint(GLFW.GLFW_CLIENT_API, GLFW.GLFW_OPENGL_ES_API);
      GLFW.glfwWindowHint(GLFW.GLFW_CONTEXT_VERSION_MAJOR, 2);
    }
    GLFW.glfwMakeContextCurrent(GLFW.glfwCreateWindow(WIDTH, HEIGHT, "", 0, 0));
    Mesh.invalidateAllMeshes(this);
    Texture.invalidateAllTextures(this);
    ShaderProgram.invalidateAllShaderPrograms(this);
    // Not its frame buffers: libGDX adds each to the list that it is going through, for ever.
  }

  /** The desktop backend binds through an extension that ES lacks. */
  private static void bindBuffersAsEsDoes() {
    GL20 desktop = Gdx.gl20;
    Gdx.gl20 =
        (GL20)
            Proxy.newProxyInstance(
                GL20.class.getClassLoader(),
                new Class<?>[] {GL20.class},
                (proxy, method, arguments) ->
                    method.getName().matches("glBind(Frame|Render)buffer")
                        ? GL30C
                            .class
                            .getMethod(method.getName(), int.class, int.class)
                            .invoke(null, arguments)
                        : method.invoke(desktop, arguments));
    Gdx.gl = Gdx.gl20;
  }

  public static Screenshot picture() {
    IntBuffer rgba =
        ByteBuffer.wrap(ScreenUtils.getFrameBufferPixels(0, 0, WIDTH, HEIGHT, true)).asIntBuffer();
    for (int i = 0; i < rgba.limit(); i++) {
      rgba.put(i, rgba.get(i) >>> 8);
    }
    return new Screenshot(WIDTH, HEIGHT, rgba);
  }

  @Override
  public void close() {
    int error = Gdx.gl.glGetError();
    super.cleanupWindows();
    super.cleanup();
    Gdx.app = null;
    assertWithMessage("OpenGL's error").that(error).isEqualTo(GL20.GL_NO_ERROR);
  }

  @Override
  protected void loop() {
    try {
      super.loop();
    } catch (CancellationException opened) {
      // The test takes over.
    }
  }

  @Override
  protected void cleanupWindows() {}

  @Override
  protected void cleanup() {}
}

package dev.sceneflow.gdx.internal.headless;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.LifecycleListener;
import com.badlogic.gdx.Preferences;
import com.badlogic.gdx.backends.headless.HeadlessApplication;
import com.badlogic.gdx.backends.headless.HeadlessPreferences;
import com.badlogic.gdx.backends.headless.mock.input.MockInput;
import com.badlogic.gdx.files.FileHandleStream;
import com.badlogic.gdx.graphics.Mesh;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.graphics.glutils.ShaderProgram;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Clipboard;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An application with no loop of its own, which touches none of the player's files. */
public final class TestApplication extends HeadlessApplication {
  private final TestGraphics window = new TestGraphics();
  private final Map<String, Preferences> preferences = new HashMap<>();
  private final Clipboard clipboard = new TestClipboard();
  private ApplicationListener game = new ApplicationAdapter() {};
  private volatile boolean exited;

  private TestApplication() {
    super(new ApplicationAdapter() {});
  }

  /** Makes one, and sets {@code Gdx.app} and the rest. */
  @SuppressWarnings("NullAway") // As a backend without OpenGL 3 leaves gl30.
  public static TestApplication open() {
    TestApplication application = new TestApplication();
    Gdx.graphics = application.window;
    Gdx.gl = application.window.getGL20();
    Gdx.gl20 = Gdx.gl;
    Gdx.gl30 = null;
    Gdx.input = new TestInput();
    return application;
  }

  public void resize(int width, int height) {
    window.width = width;
    window.height = height;
  }

  public void setListener(ApplicationListener game) {
    this.game = game;
  }

  public void beginFrame(float seconds) {
    window.seconds = seconds;
    window.incrementFrameId();
    executeRunnables();
  }

  /** Whether {@link #exit} was called since the last time that this was. */
  public boolean takeExit() {
    boolean answer = exited;
    exited = false;
    return answer;
  }

  @SuppressWarnings("NullAway") // As they are before any backend has started.
  public void close() {
    // libGDX's Timer ends its thread on this.
    for (LifecycleListener listener : new Array<>(lifecycleListeners)) {
      listener.pause();
      listener.dispose();
    }
    Mesh.clearAllMeshes(this);
    Texture.clearAllTextures(this);
    ShaderProgram.clearAllShaderPrograms(this);
    FrameBuffer.clearAllFrameBuffers(this);
    Gdx.app = null;
    Gdx.graphics = null;
    Gdx.gl = null;
    Gdx.gl20 = null;
    Gdx.input = null;
  }

  @Override
  public void exit() {
    exited = true;
  }

  @Override
  public ApplicationListener getApplicationListener() {
    return game;
  }

  @Override
  public Graphics getGraphics() {
    return window;
  }

  @Override
  public Input getInput() {
    return Gdx.input;
  }

  @Override
  public Clipboard getClipboard() {
    return clipboard;
  }

  @Override
  public Preferences getPreferences(String name) {
    return preferences.computeIfAbsent(name, TestApplication::inMemory);
  }

  /** Runs on a thread that the superclass starts, which so ends at once. */
  @Override
  protected void mainLoop() {}

  private static Preferences inMemory(String name) {
    return new HeadlessPreferences(
        new FileHandleStream(name) {
          @Override
          public boolean exists() {
            return false;
          }

          @Override
          public OutputStream write(boolean append) {
            return new ByteArrayOutputStream();
          }
        });
  }

  /** Remembers a processor that is set outside any scene. */
  private static final class TestInput extends MockInput {
    private @Nullable InputProcessor processor;

    @Override
    public void setInputProcessor(@Nullable InputProcessor next) {
      processor = next;
    }

    @Override
    public @Nullable InputProcessor getInputProcessor() {
      return processor;
    }
  }

  private static final class TestClipboard implements Clipboard {
    private String contents = "";

    @Override
    public boolean hasContents() {
      return !contents.isEmpty();
    }

    @Override
    public String getContents() {
      return contents;
    }

    @Override
    public void setContents(String text) {
      contents = text;
    }
  }
}

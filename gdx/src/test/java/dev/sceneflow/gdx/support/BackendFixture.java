package dev.sceneflow.gdx.support;

import dev.sceneflow.runtime.xvfb.LocalDisplay;
import org.junit.jupiter.api.extension.RegisterExtension;

/** In a real window. */
public abstract class BackendFixture extends GameFixture {
  @RegisterExtension protected final LocalDisplay display = new LocalDisplay();
  protected OpenWindow window;

  protected OpenWindow.Api api() {
    return OpenWindow.Api.ES_2;
  }

  @Override
  protected final AutoCloseable openBackend() {
    window = OpenWindow.open(api());
    return window;
  }
}

package dev.sceneflow.runtime.testing;

import dev.sceneflow.runtime.host.Surface;
import java.util.List;

/** Lends the headless surface to tests of other packages, which drive a director themselves. */
public final class RecordingSurface {
  private final HeadlessSurface surface = new HeadlessSurface();

  public Surface surface() {
    return surface;
  }

  public List<Drawn> drawn() {
    return surface.drawn();
  }
}

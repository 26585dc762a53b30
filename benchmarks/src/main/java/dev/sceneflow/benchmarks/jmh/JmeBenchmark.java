package dev.sceneflow.benchmarks.jmh;

import com.jme3.app.Application;
import com.jme3.app.LegacyApplication;
import com.jme3.app.state.AppStateManager;
import com.jme3.app.state.BaseAppState;
import com.jme3.renderer.RenderManager;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A frame and a cut in jMonkeyEngine, with the calls that its main loop makes of the manager. */
@State(Scope.Thread)
public class JmeBenchmark {
  private final AppStateManager manager = new AppStateManager(new LegacyApplication());
  private Screen current = new Screen();

  @Setup
  public void start() {
    manager.attach(current);
  }

  @Benchmark
  public void idle() {
    manager.update(BlankSurface.FRAME_SECONDS);
    manager.render(null);
    manager.postRender();
  }

  @Benchmark
  public void cut() {
    manager.detach(current);
    current = new Screen();
    manager.attach(current);
    idle();
  }

  static final class Screen extends BaseAppState {
    float time;
    int pictures;

    @Override
    public void update(float seconds) {
      time += seconds;
    }

    @Override
    public void render(RenderManager renderer) {
      pictures++;
    }

    @Override
    protected void initialize(Application application) {}

    @Override
    protected void cleanup(Application application) {}

    @Override
    protected void onEnable() {}

    @Override
    protected void onDisable() {}
  }
}

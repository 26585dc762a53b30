package dev.sceneflow.runtime.devtools.inspector;

import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.internal.code.CallWatcher;
import dev.sceneflow.runtime.internal.code.Hook;
import dev.sceneflow.runtime.internal.code.UserCode;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/** The times of the latest frames, and their graph. */
public final class FrameTimes implements CallWatcher {
  static final float HEIGHT = 134;

  private static final int FRAMES = 120;
  private static final double SIXTY_HERTZ = 1 / 60.0;

  private final double[] intervals = new double[FRAMES];
  private final double[] work = new double[FRAMES];
  private int next;
  private int count;
  private long workNanos;
  private boolean inCall;

  /** Times the outermost calls on the game thread. */
  @Override
  public UserCode.Question wrap(Hook hook, UserCode.Question call) {
    if (hook.isOnWorker() || inCall) {
      return call;
    }
    return () -> {
      long start = System.nanoTime();
      inCall = true;
      try {
        return call.ask();
      } finally {
        inCall = false;
        workNanos += System.nanoTime() - start;
      }
    };
  }

  /** Takes the time since the last frame. */
  public void endFrame(double intervalSeconds) {
    intervals[next] = intervalSeconds;
    work[next] = workNanos * 1e-9;
    workNanos = 0;
    next = (next + 1) % FRAMES;
    count = Math.min(FRAMES, count + 1);
  }

  void draw(Ui ui, Area area) {
    Area inside = ui.panel(area, "FRAMES");
    ui.row("Frame", summary(intervals), inside.top(Ui.LINE), Palette.TEXT);
    ui.row("Update and draw", summary(work), inside.withoutTop(Ui.LINE).top(Ui.LINE), Palette.GOOD);
    Area graph = inside.withoutTop(2 * Ui.LINE + 4);
    plot(ui.canvas.color(Palette.TILE), graph, intervals);
    plot(ui.canvas.color(Palette.GOOD), graph, work);
    float target = y(graph, SIXTY_HERTZ);
    ui.canvas.color(Palette.DIM).lineWidth(1).line(graph.x(), target, graph.right(), target);
    ui.text("60 Hz", new Area(graph.x(), target - Ui.LINE, 60, Ui.LINE), Palette.DIM);
  }

  private String summary(double[] seconds) {
    DoubleSummaryStatistics times = Arrays.stream(seconds, 0, count).summaryStatistics();
    return Ui.millis(times.getAverage()) + ", worst " + Ui.millis(Math.max(0, times.getMax()));
  }

  private void plot(Canvas canvas, Area graph, double[] seconds) {
    float[] outline = new float[2 * FRAMES + 4];
    for (int i = 0; i < FRAMES; i++) {
      outline[2 * i] = graph.x() + graph.width() * i / (FRAMES - 1);
      outline[2 * i + 1] = y(graph, seconds[(next + i) % FRAMES]);
    }
    float[] base = {graph.right(), graph.bottom(), graph.x(), graph.bottom()};
    System.arraycopy(base, 0, outline, 2 * FRAMES, base.length);
    canvas.polygon(outline);
  }

  private static float y(Area graph, double seconds) {
    return graph.bottom() - graph.height() * (float) Math.min(1, seconds / (2 * SIXTY_HERTZ));
  }
}

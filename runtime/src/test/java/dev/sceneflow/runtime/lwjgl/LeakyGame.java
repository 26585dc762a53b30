package dev.sceneflow.runtime.lwjgl;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.graphics.Color;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.testing.FlowWalk;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.lwjgl.opengl.GL15;
import org.lwjgl.system.MemoryUtil;

/** A red Title, a green Level that leaks, and an Oops that throws. It needs a JVM of its own. */
final class LeakyGame {
  static final int RED = 0xC02020;
  static final int GREEN = 0x20C020;

  private LeakyGame() {}

  public static void main(String[] args) {
    if (args[0].equals("storyboard")) {
      FlowWalk.of(LeakyGame::flow).storyboard(Path.of(args[1]));
    } else {
      GameOptions options = GameOptions.defaults().withDevelopmentMode(!args[0].equals("shipped"));
      GameWindow.titled("Leaky").size(640, 360).options(options).run(flow(), args);
    }
  }

  private static TestFlow flow() {
    TestFlow flow = new TestFlow();
    flow.replace(Title.class, Level.class).effect(Effect.CUT);
    flow.replace(Level.class, Oops.class).effect(Effect.CUT);
    flow.exit(Title.class);
    flow.script.on("Title.render", title -> title.canvas.clear(Color.rgb(RED)));
    flow.script.on("Title.input", title -> title.go("exit"));
    flow.script.on("Title.load", title -> MemoryUtil.memAlloc(10));
    flow.script.on("Level.render", level -> level.canvas.clear(Color.rgb(GREEN)));
    flow.script.on("Level.load", LeakyGame::leak);
    flow.script.on("Oops.load", oops -> Integer.parseInt("a bug"));
    return flow;
  }

  private static void leak(Puppet level) {
    ByteBuffer owned = MemoryUtil.memAlloc(999);
    level.scope().own(() -> MemoryUtil.memFree(owned));
    level.scope().image(1, 1, new int[1]);
    for (int i = 0; i < 3; i++) {
      MemoryUtil.memAlloc(1024);
    }
    GL15.glBindBuffer(GL15.GL_ARRAY_BUFFER, GL15.glGenBuffers());
    GL15.glBufferData(GL15.GL_ARRAY_BUFFER, 256, GL15.GL_STATIC_DRAW);
  }
}

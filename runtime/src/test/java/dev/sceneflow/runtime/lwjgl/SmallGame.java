package dev.sceneflow.runtime.lwjgl;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.TestFlow;
import java.util.concurrent.atomic.AtomicReference;

/** A program that uses each part of a window once, and exits. */
final class SmallGame {
  private SmallGame() {}

  public static void main(String[] args) {
    try {
      play(GameOptions.defaults().withDevelopmentMode(Boolean.getBoolean("development")), args);
      System.out.println("Done");
    } catch (WindowException e) {
      System.out.println(e.reason() + ": " + e.getMessage());
    }
  }

  static void play(GameOptions options, String... args) {
    TestFlow flow = new TestFlow();
    AtomicReference<Image> image = new AtomicReference<>();
    flow.replace(Title.class, Level.class).effect(Effect.WIPE).effectMillis(1);
    flow.exit(Level.class);
    flow.script.on("Title.prepare", title -> image.set(title.scope().image(1, 1, new int[1])));
    flow.script.on("Title.render", title -> title.canvas.image(image.get(), 0, 0));
    flow.script.on("Title.update", title -> title.go("toLevel"));
    flow.script.on("Level.render", level -> level.canvas.text("Level", 0, 0));
    flow.script.on("Level.update", level -> level.go("exit"));
    GameWindow.titled("Small").size(64, 48).vsync(false).options(options).run(flow, args);
  }
}

package dev.sceneflow.runtime.xvfb;

import dev.sceneflow.runtime.support.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A private X display with no window manager: real windows, key presses and pixels. */
public final class Xvfb implements AutoCloseable {
  private static final Pattern DISPLAY_NUMBER = Pattern.compile("(?m)^(\\d+)\n");

  private final Path folder;
  private final Program server;
  private final String display;

  private Xvfb(int width, int height) throws IOException {
    folder = Files.createTempDirectory("sceneflow-xvfb");
    server =
        Program.start(
            "",
            List.of(
                "Xvfb",
                "-displayfd",
                "1",
                "-screen",
                "0",
                width + "x" + height + "x24",
                "-fbdir",
                folder.toString(),
                "-nolisten",
                "tcp",
                "-noreset",
                "-nocursor"));
    Tools.await(
        () -> DISPLAY_NUMBER.matcher(server.output()).find(),
        () -> "Xvfb to start. It printed:\n" + server.output());
    display =
        ":" + DISPLAY_NUMBER.matcher(server.output()).results().findFirst().orElseThrow().group(1);
  }

  /**
   * Starts a display of this size. Without Xvfb the test is skipped, or fails under {@code
   * CI=true}.
   */
  public static Xvfb start(int width, int height) {
    Tools.require("Xvfb", "xdotool");
    try {
      return new Xvfb(width, height);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The value for {@code DISPLAY}. */
  public String display() {
    return display;
  }

  /** Runs a main class of the tests' class path in a new JVM, on this display. */
  public Program launch(Class<?> main, String... arguments) {
    List<String> command = Program.java(main.getName());
    command.addAll(List.of(arguments));
    return Program.start(display, command);
  }

  /** Taps keys in turn, by their X names, such as {@code Return} and {@code Escape}. */
  public void key(String... keys) {
    for (String key : keys) {
      xdotool("key", key);
    }
  }

  /** Runs xdotool to its end, and returns what it printed. */
  public String xdotool(String... arguments) {
    return run(Stream.concat(Stream.of("xdotool"), Stream.of(arguments)).toList());
  }

  /** Makes windows that open from now on see a monitor with this content scale. */
  public void contentScale(double scale) {
    Tools.require("xprop");
    run(
        List.of(
            "xprop",
            "-root",
            "-f",
            "RESOURCE_MANAGER",
            "8s",
            "-set",
            "RESOURCE_MANAGER",
            "Xft.dpi: " + Math.round(96 * scale)));
  }

  /** Gives windows frames, and lets them be minimised, until the result is closed. */
  public Program startWindowManager() {
    Tools.require("openbox");
    Program manager =
        Program.start(display, List.of("openbox", "--sm-disable", "--startup", "echo Managing"));
    manager.awaitOutput("Managing");
    return manager;
  }

  /** The whole screen, now. */
  public Screenshot screenshot() {
    try {
      return Screenshot.fromDump(Files.readAllBytes(folder.resolve("Xvfb_screen0")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Returns the first screenshot that satisfies the condition. If none does, saves the last as
   * {@code name}.
   */
  public Screenshot awaitScreen(String name, Predicate<Screenshot> condition) {
    AtomicReference<Screenshot> latest = new AtomicReference<>();
    Tools.await(
        () -> {
          latest.set(screenshot());
          return condition.test(latest.get());
        },
        () -> {
          latest.get().save(name);
          return name + "; see target/screenshots.";
        });
    return latest.get();
  }

  /** Runs a command on this display to its end, and returns what it printed. */
  public String run(List<String> command) {
    try (Program program = Program.start(display, command)) {
      return program.awaitSuccess().strip();
    }
  }

  @Override
  public void close() {
    server.close();
    try {
      Files.deleteIfExists(folder.resolve("Xvfb_screen0"));
      Files.deleteIfExists(folder);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.sceneflow.runtime.lwjgl;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_DEBUG;
import static org.lwjgl.glfw.GLFW.GLFW_CONTEXT_VERSION_MAJOR;
import static org.lwjgl.glfw.GLFW.GLFW_SAMPLES;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.GLFW_X11_CLASS_NAME;
import static org.lwjgl.glfw.GLFW.GLFW_X11_INSTANCE_NAME;
import static org.lwjgl.glfw.GLFW.glfwGetCurrentContext;
import static org.lwjgl.glfw.GLFWNativeX11.glfwGetX11Window;
import static org.lwjgl.opengl.GL11C.glGetInteger;
import static org.lwjgl.opengl.GL13C.GL_SAMPLES;
import static org.lwjgl.opengl.GL30C.GL_CONTEXT_FLAGS;
import static org.lwjgl.opengl.GL43C.GL_CONTEXT_FLAG_DEBUG_BIT;

import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.support.Tools;
import dev.sceneflow.runtime.xvfb.LocalDisplay;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
final class WindowSettingsTest {
  @RegisterExtension final LocalDisplay display = new LocalDisplay();
  @TempDir Path folder;
  private final GameWindow window = GameWindow.titled("Test").size(160, 120);
  private final TestFlow flow = new TestFlow();
  private final Map<String, URL> resources = new HashMap<>();

  WindowSettingsTest() {
    flow.exit(Title.class);
    flow.script.resources = resources::get;
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aSceneChangesTheSize(boolean resizable) {
    List<String> sizes = new ArrayList<>();
    flow.script.on(
        "Title.resize",
        title -> {
          sizes.add(title.size.width() + "x" + title.size.height());
          switch (sizes.size()) {
            case 1 -> window.size(300, 200);
            case 2 -> window.fullScreen(true);
            case 3 -> window.size(100, 50).fullScreen(false);
            default -> title.go("exit");
          }
        });

    window.resizable(resizable).run(flow);

    assertThat(sizes).containsExactly("160x120", "300x200", "640x480", "100x50").inOrder();
  }

  @Test
  void theIconHasEachSizeWithStraightAlpha() throws IOException {
    addImage("small.png", 1, 0x80FF0000);
    addImage("icons/large.png", 2, 0xFF00FF00);
    window.icon("small.png", "/icons/large.png");

    String property = whileOpen(() -> xprop("-f", "_NET_WM_ICON", "32x", " $0+", "_NET_WM_ICON"));

    assertThat(property).endsWith("0x1, 0x1, 0x80ff0000, 0x2, 0x2" + ", 0xff00ff00".repeat(4));
  }

  @Test
  void aMissingOrDamagedIconIsNamedBeforeAnyScene() throws IOException {
    resources.put("text.png", Files.writeString(folder.resolve("text"), "Hello").toUri().toURL());

    assertThat(assertThrows(AssetException.class, () -> window.icon("lost.png").run(flow)))
        .hasMessageThat()
        .contains("Put it at src/main/resources/lost.png");
    assertThat(assertThrows(AssetException.class, () -> window.icon("text.png").run(flow)))
        .hasMessageThat()
        .containsMatch("icon text.png .*PNG");
    assertThat(flow.script.take()).isEmpty();
  }

  @Test
  void hintsReachTheContextAndTheWindow() {
    window
        .hint(GLFW_SAMPLES, 4)
        .hint(GLFW_CONTEXT_DEBUG, GLFW_TRUE)
        .hint(GLFW_X11_INSTANCE_NAME, "balloons")
        .hint(GLFW_X11_CLASS_NAME, "Balloons");

    assertThat(
            whileOpen(
                () ->
                    List.of(
                        glGetInteger(GL_SAMPLES),
                        glGetInteger(GL_CONTEXT_FLAGS) & GL_CONTEXT_FLAG_DEBUG_BIT,
                        xprop("WM_CLASS").contains("Balloons"))))
        .containsExactly(4, GL_CONTEXT_FLAG_DEBUG_BIT, true)
        .inOrder();
  }

  @Test
  void aVersionThatTheDriverLacksNamesTheHints() {
    window.hint(GLFW_CONTEXT_VERSION_MAJOR, 9);

    WindowException e = assertThrows(WindowException.class, () -> window.run(flow));

    assertThat(e.reason()).isEqualTo(WindowException.Reason.NO_OPENGL);
    assertThat(e).hasMessageThat().containsMatch("0x22002 = 9 .*GameWindow.hint");
  }

  @Test
  void anUnknownHintIsRefused() {
    window.hint(4, GLFW_SAMPLES);

    assertThat(assertThrows(IllegalArgumentException.class, () -> window.run(flow)))
        .hasMessageThat()
        .startsWith("GLFW has no window hint 0x4");
  }

  private <T> T whileOpen(Supplier<T> question) {
    AtomicReference<T> answer = new AtomicReference<>();
    flow.script.on(
        "Title.update",
        title -> {
          answer.set(question.get());
          title.go("exit");
        });
    window.run(flow);
    return answer.get();
  }

  private String xprop(String... arguments) {
    Tools.require("xprop");
    List<String> command =
        new ArrayList<>(List.of("xprop", "-id", "" + glfwGetX11Window(glfwGetCurrentContext())));
    command.addAll(List.of(arguments));
    return display.xvfb().run(command);
  }

  private void addImage(String name, int side, int argb) throws IOException {
    BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < side * side; i++) {
      image.setRGB(i % side, i / side, argb);
    }
    Path file = folder.resolve(side + ".png");
    ImageIO.write(image, "png", file.toFile());
    resources.put(name, file.toUri().toURL());
  }
}

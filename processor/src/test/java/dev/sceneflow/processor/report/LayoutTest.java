package dev.sceneflow.processor.report;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import dev.sceneflow.processor.report.content.FlowReport;
import dev.sceneflow.processor.report.content.Labels;
import dev.sceneflow.processor.report.content.ReportContent;
import dev.sceneflow.processor.report.content.SceneDetails;
import dev.sceneflow.processor.report.layout.DiagramLayout;
import dev.sceneflow.processor.report.layout.DiagramLayout.Box;
import dev.sceneflow.processor.report.layout.DiagramLayout.Line;
import dev.sceneflow.processor.report.layout.LayoutCache;
import dev.sceneflow.processor.report.picture.FullPicture;
import dev.sceneflow.processor.report.picture.Picture.Node;
import dev.sceneflow.processor.report.text.DotDiagram;
import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
  @TempDir Path root;

  @Test
  void unchangedGraphIsRedrawnWithoutElk() throws Exception {
    Tools.writeAll(Flows.adventure(root), root);

    assertThat(editAndWriteWithoutElk(root)).isEmpty();

    String redrawn = Files.readString(root.resolve("flow.html"));
    Path fresh = Tools.writeAll(Edit.of(root), root.resolve("fresh"));
    assertThat(redrawn).isEqualTo(Files.readString(fresh.resolve("flow.html")));
    assertThat(redrawn).contains("Rewritten.");
  }

  @ParameterizedTest
  @CsvSource({
    "target/generated-sources, annotations/sceneflow",
    "build/generated, sources/annotationProcessor/java/main/sceneflow"
  })
  void layoutOutlivesTheGeneratedSources(String generated, String reports) throws Exception {
    Path out = root.resolve(generated).resolve(reports);
    Tools.writeAll(Flows.adventure(root), out);
    Files.move(root.resolve(generated), root.resolve("deleted"));

    assertThat(editAndWriteWithoutElk(out)).isEmpty();

    assertThat(Files.exists(out.resolve("flow.svg"))).isTrue();
  }

  @Test
  void failedLayoutLeavesNoOutdatedPicture() throws Exception {
    Tools.writeAll(Flows.ring(3, 1, root), root);

    assertThat(editAndWriteWithoutElk(root).toString()).contains("the layout failed");

    assertThat(Files.exists(root.resolve("flow.svg"))).isFalse();
    assertThat(Files.readString(root.resolve("flow.mmd"))).contains("Splash");
  }

  @Test
  void damagedCacheIsIgnored() throws Exception {
    Tools.writeAll(Flows.adventure(root), root);
    String svg = Files.readString(root.resolve("flow.svg"));
    Path cache = root.resolve(".layout");
    byte[] whole = Files.readAllBytes(cache);
    Files.write(cache, Arrays.copyOf(whole, whole.length - 9));

    Tools.writeAll(Flows.adventure(root), root);

    assertThat(Files.readString(root.resolve("flow.svg"))).isEqualTo(svg);
    assertThat(Files.readAllBytes(cache)).isEqualTo(whole);
  }

  @Test
  void longLabelBreaksAfterItsArguments() {
    assertThat(Labels.wrapped("enterCrypt(place, entrance) if hasKey"))
        .containsExactly("enterCrypt(place, entrance)", "if hasKey")
        .inOrder();
    assertThat(Labels.wrapped("retry(level) if alive")).hasSize(1);
  }

  @Test
  void everyArrowJoinsItsBoxesInAnyNestingOfGroups() {
    Random random = new Random(7);
    for (int i = 0; i < 150; i++) {
      ReportContent content =
          new ReportContent(Flows.report(randomFlow(random), root, Map.of()), root);
      DiagramLayout layout = LayoutCache.layOut(FullPicture.of(content), root);

      for (Line line : layout.lines) {
        assertTouches(layout, line.arrow.from, line.route, 0);
        assertTouches(layout, line.arrow.to, line.route, line.route.length - 2);
      }
    }
  }

  private static void assertTouches(DiagramLayout layout, Node node, int[] route, int at) {
    Box box = layout.boxes.get(node.index);
    int outsideX = Math.max(box.x - route[at], route[at] - box.x - box.width);
    int outsideY = Math.max(box.y - route[at + 1], route[at + 1] - box.y - box.height);
    assertWithMessage("distance from %s in %s", node.id, DotDiagram.write(layout.picture))
        .that(Math.abs(Math.max(outsideX, outsideY)))
        .isAtMost(2);
  }

  private static TransitionTable randomFlow(Random random) {
    int size = 1 + random.nextInt(8);
    List<SceneInfo> scenes = new ArrayList<>();
    List<TransitionInfo> transitions = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      String name = "S" + i;
      String group = "G" + random.nextInt(5);
      SceneInfo.Builder scene = SceneInfo.named(name);
      if (group.compareTo("G3") < 0) {
        scene.group(group);
      }
      scenes.add((i == 0 ? scene.initial() : scene).build());
      for (int way = random.nextInt(4); way > 0; way--) {
        String to = "S" + random.nextInt(size);
        TransitionInfo.Builder transition =
            switch (random.nextInt(6)) {
              case 0 -> TransitionInfo.exit(name, "exit");
              case 1 -> TransitionInfo.globalReset("to" + to, to);
              case 2 -> TransitionInfo.reset(name, "leave", to).group(group);
              case 3 -> TransitionInfo.push(name, "open", to);
              default -> TransitionInfo.replace(name, "to" + to, to);
            };
        transitions.add(transition.build());
      }
    }
    return TransitionTable.of(scenes, List.of(GroupInfo.named("G1").within("G0")), transitions);
  }

  private static List<?> editAndWriteWithoutElk(Path reports) throws Exception {
    List<URL> classPath = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!entry.contains("org.eclipse.")) {
        classPath.add(Path.of(entry).toUri().toURL());
      }
    }
    try (URLClassLoader loader =
        new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      @SuppressWarnings("unchecked") // It is an Edit, though of another class loader.
      Function<Path, List<?>> edit =
          (Function<Path, List<?>>)
              loader.loadClass(Edit.class.getName()).getConstructor().newInstance();
      return edit.apply(reports);
    }
  }

  /** Writes the adventure after its Javadoc, line numbers and findings have changed. */
  public static final class Edit implements Function<Path, List<?>> {
    static FlowReport of(Path root) {
      FlowReport report = Flows.adventure(root);
      SourcePosition moved = new SourcePosition(root.resolve("Title.java"), 99, 1);
      Map<String, SceneDetails> details = new HashMap<>(report.details());
      details.put("game.Title", new SceneDetails("Rewritten.", moved, List.of()));
      return new FlowReport(report.table(), List.of(), details, Map.of());
    }

    @Override
    public List<?> apply(Path root) {
      return Tools.write(of(root), root, EnumSet.allOf(DiagramFormat.class), null);
    }
  }
}

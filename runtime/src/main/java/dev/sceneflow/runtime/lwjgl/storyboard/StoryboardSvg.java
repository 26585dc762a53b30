package dev.sceneflow.runtime.lwjgl.storyboard;

import static java.util.stream.Collectors.joining;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.SceneNames;
import dev.sceneflow.runtime.devtools.inspector.Palette;
import dev.sceneflow.runtime.devtools.layout.FlowLayout;
import dev.sceneflow.runtime.devtools.layout.FlowLayout.Line;
import dev.sceneflow.runtime.devtools.layout.FlowLayout.Tile;
import dev.sceneflow.runtime.devtools.layout.Traits;
import dev.sceneflow.runtime.graphics.Color;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The flow as one SVG file, with the pictures inside it, so that it shows wherever it is sent. */
final class StoryboardSvg {
  private static final int WIDTH = 320;
  private static final int PICTURE_HEIGHT = 180;
  private static final int CAPTION = 34;
  private static final int GAP = 84;
  private static final int LEGEND = 30;
  private static final int LONGEST_CAPTION = 36;

  private final StringBuilder svg = new StringBuilder();

  StoryboardSvg(TransitionTable table, Map<String, Picture> pictures) {
    FlowLayout layout = FlowLayout.of(table, WIDTH, PICTURE_HEIGHT + CAPTION, GAP);
    add(
        "<svg xmlns='http://www.w3.org/2000/svg' width='%1$.0f' height='%2$.0f'"
            + " viewBox='0 0 %1$.0f %2$.0f' font-family='system-ui, sans-serif' font-size='16'>",
        layout.width(), layout.height() + LEGEND);
    add("<title>Storyboard</title>");
    add("<rect width='100%%' height='100%%' fill='%s'/>", css(Palette.BACKDROP));
    layout.lines().forEach(this::addLine);
    SceneNames names = new SceneNames(table);
    Map<String, String> traits = Traits.byScene(table);
    layout
        .tiles()
        .forEach(
            (scene, tile) ->
                addTile(
                    tile,
                    table.scene(scene).title().orElse(names.of(scene)),
                    traits.getOrDefault(scene, ""),
                    pictures.get(scene)));
    addLegend(layout.height() + LEGEND / 3f);
    add("</svg>");
  }

  private void addTile(Tile tile, String title, String traits, @Nullable Picture picture) {
    add("<g transform='translate(%.1f %.1f)'><title>%s</title>", tile.x(), tile.y(), escape(title));
    add(
        "<rect width='%.0f' height='%.0f' rx='4' fill='%3$s' stroke='%3$s' stroke-width='3'/>",
        tile.width(), tile.height(), css(Palette.TILE));
    String caption = shorten(title, Math.max(12, LONGEST_CAPTION - traits.length()));
    add("<text x='10' y='23' fill='%s'>%s</text>", css(Palette.TEXT), escape(caption));
    add(
        "<text x='%d' y='23' text-anchor='end' font-size='13' fill='%s'>%s</text>",
        WIDTH - 10, css(Palette.DIM), traits);
    if (picture == null) {
      add(
          "<text x='%d' y='%d' text-anchor='middle' fill='%s'>The walk drew no picture</text>",
          WIDTH / 2, CAPTION + PICTURE_HEIGHT / 2, css(Palette.DIM));
    } else {
      add(
          "<a href='%s'><image y='%d' width='%d' height='%d' href='data:image/png;base64,%s'/></a>",
          picture.file, CAPTION, WIDTH, PICTURE_HEIGHT, picture.base64);
    }
    add("</g>");
  }

  private void addLine(Line line) {
    String color = css(Palette.of(line.kind()));
    String names = line.transitions().stream().map(Object::toString).collect(joining("\n"));
    String points =
        line.path().stream()
            .map(point -> format("%.1f,%.1f", point.x(), point.y()))
            .collect(joining(" "));
    float[] head = line.head(14);
    add("<g opacity='%s'><title>%s</title>", line.routed() ? "1" : "0.2", escape(names));
    add("<polyline points='%s' fill='none' stroke='%s' stroke-width='2.5'/>", points, color);
    add(
        "<polygon points='%.1f,%.1f %.1f,%.1f %.1f,%.1f' fill='%s'/></g>",
        head[0], head[1], head[2], head[3], head[4], head[5], color);
  }

  private void addLegend(float y) {
    add("<text x='%d' y='%.0f'>", GAP / 2, y);
    for (TransitionInfo.Kind kind : Palette.KINDS) {
      add(
          "<tspan dx='12' fill='%s'>&#x2192; %s</tspan>",
          css(Palette.of(kind)), kind.name().toLowerCase(Locale.ROOT));
    }
    add("</text>");
  }

  @SuppressWarnings("AnnotateFormatMethod") // That annotation would be a dependency.
  private void add(String template, Object... values) {
    svg.append(format(template, values)).append('\n');
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static String format(String template, Object... values) {
    return String.format(Locale.ROOT, template, values);
  }

  private static String css(Color color) {
    return format("#%06x", color.argb() & 0xFFFFFF);
  }

  private static String shorten(String text, int most) {
    return text.codePointCount(0, text.length()) <= most
        ? text
        : text.substring(0, text.offsetByCodePoints(0, most - 1)) + "…";
  }

  /**
   * For an element's content. XML has no way to write most control characters at all. The JDK's
   * writer is in java.xml, which a game's runtime may lack.
   */
  private static String escape(String text) {
    return text.replaceAll("[[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]&&[^\\n]]", " ")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;");
  }

  @Override
  public String toString() {
    return svg.toString();
  }

  /** A small PNG, and the name of the file that has it at full size. */
  record Picture(String file, String base64) {}
}

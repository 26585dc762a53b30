package dev.sceneflow.benchmarks.rows;

import dev.sceneflow.benchmarks.harness.Project;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;

/** Writes games whose places are Tiled maps of five layers, side by side in rows of 15. */
final class TiledWorld {
  private static final int ACROSS = 15;
  private static final List<String> LAYERS = List.of("Ground", "Detail", "Walls", "Fringe", "Over");

  private final Random random = new Random(7);
  private final List<StringBuilder> doors = new ArrayList<>();
  private final int side;
  private final boolean compressed;
  private int doorCount;

  /** Each map is {@code side} cells square, in Tiled's default of CSV or else in zlib. */
  TiledWorld(int maps, int side, boolean compressed) {
    this.side = side;
    this.compressed = compressed;
    for (int i = 0; i < maps; i++) {
      doors.add(new StringBuilder());
    }
  }

  /**
   * Joins each map to its neighbours, again until there are this many doors, and a few far apart.
   */
  TiledWorld withDoors(int count) {
    int maps = doors.size();
    while (doorCount < count / 20) {
      join(random.nextInt(maps), random.nextInt(maps));
    }
    for (int i = 0; doorCount < count; i++) {
      int from = i / 2 % maps;
      int to = from + (i % 2 == 0 ? 1 : ACROSS);
      if (to < maps && (i % 2 == 1 || to % ACROSS != 0)) {
        join(from, to);
      } else if (maps == 1) {
        join(0, 0);
      }
    }
    return this;
  }

  Project write(Path folder) throws IOException {
    Project project = new Project(folder);
    for (int i = 0; i < doors.size(); i++) {
      project.resource("maps/" + name(i) + ".tmx", map(doors.get(i)));
    }
    return project
        .resource("maps/tiles.png", "")
        .resource(
            "maps/tiles.tsx",
            """
            <tileset name="tiles" tilewidth="16" tileheight="16" tilecount="1024" columns="32">
             <image source="tiles.png" width="512" height="512"/>
            </tileset>
            """)
        .source(
            "Start",
            """
            import dev.sceneflow.annotations.*;

            @Scene(initial = true)
            @Transition(to = World.class, effect = Effect.CUT)
            final class Start {
              Start(StartNavigator navigator) { navigator.toWorld(WorldDefinition.A1, "start"); }
            }
            """)
        .source(
            "World",
            """
            import dev.sceneflow.annotations.*;
            import dev.sceneflow.runtime.SceneScope;
            import dev.sceneflow.runtime.graphics.Canvas;
            import dev.sceneflow.runtime.tiled.TilePainter;
            import dev.sceneflow.runtime.world.*;

            @Scene(definitions = "maps")
            @TiledMaps(solid = "Walls", doors = @TiledMaps.Door(type = "door", transition = "travel"))
            @Transition(to = World.class, name = "travel")
            final class World {
              private final SceneState state;
              private final Entity hero;
              private TilePainter painter;
              private int direction = 1;

              World(@Arg WorldDefinition place, @Arg(entrance = true) String at, SceneState state) {
                this.state = state;
                hero = state.spawn("hero", state.entity(at).x(), state.entity(at).y()).radius(6);
              }

              @OnLoad void load(SceneScope scope) { painter = TilePainter.load(scope, state); }
              @OnUpdate void update(float seconds) { hero.walk(direction *= -1, 0); painter.update(seconds); }
              @OnRender void render(Canvas canvas) { painter.draw(canvas.scale(2, 2).translate(-hero.x(), -hero.y())); }
            }
            """);
  }

  private static String name(int map) {
    return (char) ('a' + map / ACROSS) + String.valueOf(map % ACROSS + 1);
  }

  private void join(int one, int other) {
    doorCount += 2;
    door(one, doorCount, other, doorCount + 1);
    door(other, doorCount + 1, one, doorCount);
  }

  private void door(int map, int id, int to, int at) {
    doors
        .get(map)
        .append(
            """
            <object id="%d" name="door%1$d" type="door" x="%d" y="%d" width="16" height="16">
             <properties><property name="place" value="%s"/><property name="at" value="door%d"/></properties>
            </object>
            """
                .formatted(id, 16 * random.nextInt(side), 16 * random.nextInt(side), name(to), at));
  }

  private String map(CharSequence objects) throws IOException {
    StringBuilder map = new StringBuilder();
    map.append(
        """
        <?xml version="1.0" encoding="UTF-8"?>
        <map version="1.10" orientation="orthogonal" width="%d" height="%1$d" tilewidth="16" tileheight="16">
        <tileset firstgid="1" source="tiles.tsx"/>
        """
            .formatted(side));
    for (String layer : LAYERS) {
      int[] cells = cells(layer);
      map.append("<layer name=\"%s\" width=\"%d\" height=\"%2$d\">".formatted(layer, side))
          .append(compressed ? zlib(cells) : csv(cells))
          .append("</data></layer>\n");
    }
    return map.append("<objectgroup name=\"Doors\">\n")
        .append("<object id=\"1\" name=\"start\" x=\"100\" y=\"100\"><point/></object>\n")
        .append(objects)
        .append("</objectgroup>\n</map>\n")
        .toString();
  }

  /**
   * The ground is full. Of each other layer a fifth is, in runs, so a view has as much anywhere.
   */
  private int[] cells(String layer) {
    int[] cells = new int[side * side];
    boolean filled = true;
    for (int i = 0; i < cells.length; i++) {
      filled = i % 4 == 0 ? layer.equals("Ground") || random.nextInt(5) == 0 : filled;
      cells[i] = filled ? 90 + random.nextInt(32) : 0;
    }
    return cells;
  }

  private String csv(int[] cells) {
    StringBuilder csv = new StringBuilder("<data encoding=\"csv\">");
    for (int i = 0; i < cells.length; i++) {
      csv.append(i == 0 ? "" : ",").append(i % side == 0 ? "\n" : "").append(cells[i]);
    }
    return csv.append('\n').toString();
  }

  private static String zlib(int[] cells) throws IOException {
    ByteBuffer words = ByteBuffer.allocate(4 * cells.length).order(ByteOrder.LITTLE_ENDIAN);
    words.asIntBuffer().put(cells);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new DeflaterOutputStream(bytes)) {
      out.write(words.array());
    }
    return "<data encoding=\"base64\" compression=\"zlib\">"
        + Base64.getEncoder().encodeToString(bytes.toByteArray());
  }
}

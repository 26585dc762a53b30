package voyage;

import static voyage.Calls.expect;

import dev.sceneflow.runtime.testing.HeadlessGame;
import dev.sceneflow.runtime.world.*;
import java.util.*;
import org.joml.Vector3f;

/** Checks every value of each chart, and prints its name. */
public final class ReadCharts {
  public static void main(String[] args) {
    for (ChartDefinition place : ChartDefinition.values()) {
      try (HeadlessGame game = HeadlessGame.start(new Calls().registry().startAtChart(place))) {
        SceneState state = game.current(Chart.class).state();
        checkParts(state.definition());
        checkProperties(state.definition().properties());
        state.spawn("boat", 5, 5).role(Role.PLAYER);
        game.step();
        state.entities("boat").get(0).moveTo(9, 9);
        game.step();
        game.settle();
        expect(game.texts(), List.of("open sea, Zo\u00eb, FULL_GALE 12"));
      }
      System.out.println(place.placeName());
    }
  }

  private static void checkParts(Definition chart) {
    expect(chart.name(), "\u00c6r\u00f8 \ud83c\udf0a");
    expect(describe(chart.objects()), List.of("buoy marker 1", "  0"));
    expect(chart.objects().get(0).position(), new Vector3f(1.5f, -2, 0));
    expect(chart.objects().get(1).position(), new Vector3f(1, 2, 3));

    expect(describe(chart.staticGeometry()), List.of("reef rock 2", "wreck  0"));
    expect(chart.box("reef").center(), new Vector3f(2, 8, 0));
    expect((int) Math.round(Math.toDegrees(chart.box("reef").angle())), 90);
    expect(List.of(chart.box("reef").contains(2, 9.5f), chart.box("reef").contains(3.5f, 8)), List.of(true, false));
    expect(chart.box("wreck").size(), new Vector3f(1, 4, 1));
    expect(List.of(chart.box("wreck").contains(0, 0, 21.5f), chart.box("wreck").contains(0, 1.5f, 20)), List.of(true, false));

    expect(describe(chart.walkableSurfaces()), List.of("water deep 3"));
    expect(
        chart.walkableSurfaces().get(0).points(),
        List.of(new Vector3f(0, 0, 0), new Vector3f(30, 0, 0), new Vector3f(0, 30, 0)));

    expect(describe(chart.triggers()), List.of("strait exit 4", "fog  0"));
    expect((int) Math.round(Math.toDegrees(chart.trigger("strait").angle())), 45);
    expect(chart.trigger("strait").transition(), Optional.of("toSea"));
    expect(chart.trigger("fog").transition(), Optional.empty());
  }

  private static List<String> describe(List<? extends Part> parts) {
    return parts.stream()
        .map(part -> part.id() + " " + part.type() + " " + part.properties().getInt("depth", 0))
        .toList();
  }

  private static void checkProperties(PropertyMap properties) {
    expect(properties.getFloat("tide"), 0.5f);
    expect(properties.getBoolean("charted"), true);
    expect(properties.getStrings("fish"), List.of("cod", "it's \"eel\""));
    expect(properties.getVectors("route"), List.of(new Vector3f(1, 2, 0), new Vector3f(3, 4, 5)));
    expect(properties.getMap("keeper").getString("name"), "Ida");
    expect(properties.getMaps("lights").get(1).getInt("range"), 12);
  }
}

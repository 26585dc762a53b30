package dev.sceneflow.processor.places;

import dev.sceneflow.processor.support.Project;
import dev.sceneflow.runtime.spi.Registry;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/**
 * A compiled game of two places on one road. The hero walks a step for each press of left or right,
 * and each scene draws one text that says where things stand.
 */
final class Village {
  static final String TOWN =
      """
      {"name": "Town",
       "objects": [{"id": "coin", "position": [0, 0]}],
       "triggers": [
        {"id": "gate", "center": [1, 0], "size": [0.5, 0.5], "transition": "toLocation",
         "args": {"place": "darkForest", "at": {"x": 5, "facing": "east"}}},
        {"id": "shop", "center": [-1, 0], "size": [0.5, 0.5], "transition": "toShop",
         "args": {"price": 12.0, "sign": "a=b, \\"c\\" --d"}},
        {"id": "vault", "center": [-2, 0], "size": [0.5, 0.5], "transition": "exit"}]}
      """;

  /** The hero arrives on top of the way back. */
  private static final String FOREST =
      """
      {static_geometry: [{center: [6.5, 0], size: [1, 9]}], // a cliff
       triggers: [{center: [5, 0], size: [0.5, 0.5], transition: 'to_location',
                   args: {Place: 'TOWN', at: {x: 0, facing: 'WEST'}}},]}
      """;

  private static final String LOCATION =
      """
      import dev.sceneflow.runtime.world.*;
      @Scene(definitions = "world")
      @Transition(to = Location.class)
      @Transition(to = Shop.class, kind = TransitionKind.PUSH, guard = "hasCoin")
      @Exit
      final class Location implements java.util.function.Supplier<List<Object>> {
        enum Facing { EAST, WEST }
        record Spot(float x, Facing facing) {}
        private final SceneState state;
        private final Entity hero;
        private final Facing facing;
        private Arena arena;
        private boolean coin;

        Location(@Arg LocationDefinition place, @Arg Spot at, SceneState state) {
          this.state = state;
          hero = state.spawn("hero", at.x(), 0).role(Role.PLAYER).radius(0.125f);
          facing = at.facing();
        }
        @Override public List<Object> get() { return List.of(state, hero, arena); }
        boolean hasCoin() { return coin; }
        @OnLoad void load(SceneScope scope) { arena = scope.arena(); arena.allocate(1000); }
        @OnUpdate void update(Input input) {
          hero.walk(input.pressed(Key.RIGHT) ? 1 : input.pressed(Key.LEFT) ? -1 : 0, 0);
          if (input.pressed(Key.SPACE)) { state.entity("coin").remove(); coin = true; }
        }
        @OnRender void render(Canvas canvas) {
          canvas.text(
              state.definition().name() + " " + Math.round(hero.x()) + " " + facing + " " + state.entities(), 0, 0);
        }
      }
      """;

  private Village() {}

  /** Compiles the game, and returns the folder of its classes and definitions. */
  static Path compile(Path folder) {
    Project project =
        new Project(folder)
            .pedantic()
            .options("-Asceneflow.check.cycle=off")
            .resource("world/town.json", TOWN)
            .resource("world/dark forest.json", FOREST)
            .source("game.Location", LOCATION)
            .source(
                "game.Title",
                """
                @Scene(initial = true) @Transition(to = Location.class)
                final class Title {
                  Title(TitleNavigator navigator) {
                    navigator.toLocation(LocationDefinition.TOWN, new Location.Spot(0, Location.Facing.EAST));
                  }
                }
                """)
            .source(
                "game.Shop",
                """
                @Scene @Back
                record Shop(@Arg int price, @Arg String sign, ShopNavigator navigator) {
                  @OnUpdate void update(Input input) { if (input.pressed(Key.ESCAPE)) navigator.back(); }
                  @OnRender void render(Canvas canvas) { canvas.text(price + " " + sign, 0, 0); }
                }
                """);
    project.compile().assertSilent();
    return project.classes();
  }

  static URLClassLoader loader(Path folderOrJar) throws IOException {
    return new URLClassLoader(
        new URL[] {folderOrJar.toUri().toURL()}, Village.class.getClassLoader());
  }

  static Registry registry(ClassLoader loader) throws ReflectiveOperationException {
    return (Registry) loader.loadClass("game.SceneRegistry").getMethod("create").invoke(null);
  }
}

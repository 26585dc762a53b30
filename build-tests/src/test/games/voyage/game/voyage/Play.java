package voyage;

import static voyage.Calls.expect;

import dev.sceneflow.annotations.*;
import dev.sceneflow.model.*;
import dev.sceneflow.runtime.*;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.testing.*;
import java.time.Duration;
import java.util.*;
import menus.Confirm;
import rescue.*;

/** Plays all that generated code asks of the runtime, and throws unless it goes as released. */
public final class Play {
  private static final Ship SHIP = new Ship("Ada", Wind.CALM, 3);

  private final Calls calls = new Calls();
  private final SceneRegistry registry = calls.registry();
  private HeadlessGame game;

  public static void main(String[] args) {
    new Play().hooksAndResults();
    new Play().groupsAndTriggers();
    new Play().guardsTimersAndPreparing();
    new Play().globalsAndOverlays();
    new Play().failure();
    new Play().declarations();
    walk();
    System.out.println("Played");
  }

  private void hooksAndResults() {
    game = HeadlessGame.start(registry);
    calls.were("Title load", "Title resize 1280", "Title show");
    int steps = game.current(Title.class).fixedSteps;
    game.advance(Duration.ofSeconds(1));
    expect(Math.round((game.current(Title.class).fixedSteps - steps) / 10f), 6);

    press(Key.Q);
    expect(game.stack(), List.of(Title.class, Confirm.class));
    expect(game.texts(), List.of("Voyage", "Quit?"));
    calls.were("Title hide", "Dialogs load", "Confirm Quit?");
    press(Key.Y);
    calls.were("Dialogs unload", "Title return", "Title hears Optional[true]");
    press(Key.Q);
    calls.forget();
    press(Key.ESCAPE);
    calls.were("Dialogs unload", "Title return", "Title hears Optional.empty");

    game.requestClose();
    game.step();
    calls.were("Title veto");
    press(Key.X);
    calls.were("Title hide", "Title unload", "Title free");
    expect(game.isRunning(), false);
  }

  private void groupsAndTriggers() {
    game = HeadlessGame.start(registry);
    calls.forget();
    press(Key.ENTER);
    calls.were("Title hide", "Title unload", "Title free", "Trip load", "Crew load", "Sea bay load");
    expect(game.texts(), List.of("The bay, Ada, CALM 3"));
    Trip trip = game.group(Trip.class);
    expect(game.current(Sea.class).crew.trip, trip);

    game.current(Sea.class).boat.moveTo(10, 0);
    settle();
    calls.were("Sea bay unload", "Sea open sea load");
    expect(game.texts(), List.of("open sea, Grace, FULL_GALE 2"));

    trip.leaks = true;
    trip.insured = true;
    settle();
    calls.were();
    trip.insured = false;
    settle();
    calls.were(
        "Sea open sea unload", "Crew unload", "Trip unload", "Title load", "Title resize 1280", "Title show");
    game.close();
  }

  private void guardsTimersAndPreparing() {
    game = HeadlessGame.start(registry.startAtSea(SeaDefinition.OPEN_SEA, SHIP));
    calls.were("Trip load", "Crew load", "Sea open sea load");
    Sea sea = game.current(Sea.class);
    expect(sea.navigator.toPort(), Outcome.GUARDED);
    sea.cleared = true;
    expect(sea.navigator.toPort(), Outcome.ACCEPTED);
    expect(sea.navigator.toPort(), Outcome.BUSY);
    settle();
    calls.were("Port prepare on a worker", "Sea open sea unload", "Crew unload", "Port load");
    expect(sea.navigator.toPort(), Outcome.INACTIVE);

    Port port = game.current(Port.class);
    game.advance(Duration.ofSeconds(1));
    expect(game.stack(), List.of(Port.class));
    game.advance(Duration.ofSeconds(2));
    expect(game.stack(), List.of(Port.Tavern.class));
    game.advance(Duration.ofSeconds(2));
    expect(game.current(Port.class), port);
    calls.were();
    game.close();
    calls.were("Port unload", "Trip unload");
  }

  private void globalsAndOverlays() {
    game = HeadlessGame.start(registry.startAtSea(SeaDefinition.BAY, SHIP));
    Sea sea = game.current(Sea.class);
    press(Key.L);
    expect(game.current(Logbook.class).days, List.of("Monday", "Tuesday"));
    int updates = sea.updates;
    game.step();
    expect(sea.updates, updates + 1);
    press(Key.ESCAPE);
    expect(game.stack(), List.of(Sea.class));

    calls.forget();
    sea.global.toHelp(7, answer -> calls.accept(answer.orElseThrow()));
    settle();
    expect(game.stack(), List.of(Sea.class, Help.class));
    expect(game.texts(), List.of("Help 7"));
    press(Key.SPACE);
    calls.were("read 7");

    registry.globalNavigator().toTitle();
    settle();
    expect(game.stack(), List.of(Title.class));
    game.close();
    expect(registry.globalNavigator().toTitle(), Outcome.INACTIVE);
  }

  private void failure() {
    game = HeadlessGame.start(registry.startAtSea(SeaDefinition.BAY, SHIP));
    calls.forget();
    press(Key.K);
    calls.were("Sea bay unload", "Crew unload", "Trip unload");
    SceneFailure failure = game.current(Crash.class).failure();
    expect(failure.scene(), Sea.class);
    expect(failure.getCause().getMessage(), "kraken");
    press(Key.SPACE);
    expect(game.isRunning(), false);
  }

  /** What a headless game does not show. */
  private void declarations() {
    TransitionTable flow = registry.transitions();
    expect(flow.initial().orElseThrow().title(), Optional.of("The quay"));
    expect(flow.scene("voyage.Chart").entry(), true);
    expect(flow.scene("voyage.Port").allowed(), Set.of(Check.CYCLE));
    expect(flow.scene("menus.Confirm").arguments(), List.of(new SceneInfo.Argument("question", "java.lang.String")));
    Map<String, TransitionInfo> fromTitle = new HashMap<>();
    flow.from("voyage.Title").forEach(transition -> fromTitle.put(transition.name(), transition));
    expect(fromTitle.get("toConfirm").effect(), Effect.SLIDE_UP);
    expect(fromTitle.get("sail").shader(), Optional.of("wave.glsl"));
    expect(fromTitle.get("sail").effectMillis(), 100);
    expect(fromTitle.get("sail").easing(), Easing.LINEAR);
  }

  private static void walk() {
    TransitionCoverage coverage = TransitionCoverage.of(new Calls().registry().transitions());
    expect(coverage.untaken().size(), 18);
    FlowWalk.of(() -> new Calls().registry())
        .withArgument(String[].class, new String[] {"Sunday"})
        .withOptions(GameOptions.defaults().withListener(coverage))
        .everyTransition();
    coverage.assertComplete();
  }

  private void press(Key key) {
    game.press(key);
    settle();
  }

  private void settle() {
    game.step();
    game.settle();
    game.step();
  }
}

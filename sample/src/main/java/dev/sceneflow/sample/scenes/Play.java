package dev.sceneflow.sample.scenes;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.annotations.Arg;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.annotations.OnFocus;
import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.OnPrepare;
import dev.sceneflow.annotations.OnRender;
import dev.sceneflow.annotations.OnShow;
import dev.sceneflow.annotations.OnUpdate;
import dev.sceneflow.annotations.Saved;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.annotations.Transition;
import dev.sceneflow.annotations.TransitionKind;
import dev.sceneflow.runtime.Progress;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.world.SceneState;
import dev.sceneflow.sample.play.Encounters;
import dev.sceneflow.sample.play.Hero;
import dev.sceneflow.sample.play.Hud;
import dev.sceneflow.sample.play.PlaceView;
import dev.sceneflow.sample.rules.Rules;
import dev.sceneflow.sample.rules.RulesFactory;
import dev.sceneflow.sample.settings.Move;
import dev.sceneflow.sample.settings.Preferences;
import org.jspecify.annotations.Nullable;

/**
 * Runs every place in {@code world/}. Their triggers fire the first three transitions.
 *
 * <p>The hero starts on the object that {@code entrance} names.
 */
@Saved
@Scene(group = Adventure.class, definitions = "world")
@Transition(to = Play.class, name = "travel", effect = Effect.CROSSFADE, effectMillis = 300)
@Transition(
    to = Play.class,
    name = "enterCrypt",
    guard = "hasKey",
    shader = "effects/burn.glsl",
    effectMillis = 800,
    via = Stairs.class)
@Transition(
    to = Shop.class,
    kind = TransitionKind.PUSH,
    effect = Effect.CROSSFADE,
    effectMillis = 150)
@Transition(to = Pause.class, kind = TransitionKind.PUSH)
public final class Play {
  private final PlayNavigator navigator;
  private final SceneState state;
  private final Hud hud;
  private final Rules rules;
  private final Hero hero;
  private final Encounters encounters;
  private final Autosave autosave;

  private @Nullable PlaceView view;

  /** Where the hero last stood. */
  @Saved @Nullable Spot spot;

  Play(
      @Arg PlayDefinition place,
      @Arg(entrance = true) String entrance,
      PlayNavigator navigator,
      SceneState state,
      SceneScope scope,
      Adventure adventure,
      Hud hud,
      Autosave autosave,
      RulesFactory rulesFactory,
      Preferences preferences) {
    this.navigator = navigator;
    this.state = state;
    scope.controls(preferences.controls());
    this.hud = hud;
    this.autosave = autosave;
    rules = rulesFactory.create(adventure.journey, hud);
    hero = new Hero(state, entrance);
    encounters = new Encounters(state, hero, rules);
  }

  /** The player's figure. */
  public Hero hero() {
    return hero;
  }

  @OnPrepare
  void prepare(SceneScope scope, Progress progress) {
    view = new PlaceView(state, scope, progress);
  }

  @OnLoad
  void load(SceneScope scope) {
    if (spot != null) {
      hero.placeAt(spot.x, spot.y);
    }

    hud.showDuring(scope, state.definition().name());
    state.onEnter(
        (trigger, entity) -> {
          if (trigger.id().equals("cryptDoor")) {
            rules.doorReached();
          } else if (trigger.properties().has("say")) {
            hud.announce(trigger.properties().getString("say"));
          }
        });
  }

  @OnShow
  void show() {
    rules.resume();
    autosave.save();
  }

  @OnFocus
  void pauseUnlessFocused(boolean focused) {
    if (!focused) {
      navigator.toPause();
    }
  }

  @OnUpdate
  void update(float seconds, Input input) {
    if (input.pressed(Move.PAUSE)) {
      navigator.toPause();
    }
    rules.tick(seconds);
    hero.update(seconds, input);
    spot = new Spot(hero.position().x(), hero.position().y());
    encounters.update(seconds);
    hud.tick(seconds);
  }

  @OnRender
  void render(Canvas canvas) {
    requireNonNull(view).draw(canvas, hero, hud);
  }

  boolean hasKey() {
    return rules.hasKey();
  }

  @Transition(to = Victory.class, effect = Effect.IRIS, effectMillis = 900)
  boolean won() {
    return rules.isWon();
  }

  @Transition(to = GameOver.class, effectMillis = 1200)
  boolean lost() {
    return rules.isLost();
  }

  record Spot(float x, float y) {}
}

package dev.sceneflow.sample.settings;

import dev.sceneflow.runtime.input.Controls;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.input.PadButton;
import dev.sceneflow.sample.rules.RuleSet;
import java.util.Locale;

/** The service that the settings scene changes, and the rest of the game reads. */
public final class Preferences {
  private final Controls controls = Move.defaultControls();
  private RuleSet ruleSet = RuleSet.HEARTS;
  private boolean effectsOff;

  /** The controls for {@link Move}s. */
  public Controls controls() {
    return controls;
  }

  /** The name of the key that swings the sword, such as "Left shift". */
  public String swingKeyName() {
    String name = controls.buttons(Move.SWING).get(0).toString().replace('_', ' ');
    return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
  }

  /** Swings with {@code key} unless it does something else, and returns whether it was free. */
  public boolean rebindSwing(Key key) {
    boolean isFree =
        controls.actions().stream()
            .noneMatch(move -> move != Move.SWING && controls.buttons(move).contains(key));
    if (isFree) {
      controls.rebind(Move.SWING, key, PadButton.A);
    }
    return isFree;
  }

  /** The rules of the next adventure. */
  public RuleSet ruleSet() {
    return ruleSet;
  }

  /** Chooses the next rule set. */
  public void cycleRuleSet() {
    ruleSet = ruleSet.next();
  }

  /** Whether every change of scene is a cut. */
  public boolean effectsOff() {
    return effectsOff;
  }

  /** Turns effects off, or on again. */
  public void toggleEffects() {
    effectsOff = !effectsOff;
  }

  /** All that the player has chosen here. */
  public Choices choices() {
    return new Choices(ruleSet, effectsOff, (Key) controls.buttons(Move.SWING).get(0));
  }

  /** Takes up the choices of an earlier sitting. */
  public void choose(Choices choices) {
    ruleSet = choices.ruleSet;
    effectsOff = choices.effectsOff;
    rebindSwing(choices.swing);
  }

  /** What a save holds of the preferences. */
  public record Choices(RuleSet ruleSet, boolean effectsOff, Key swing) {}
}

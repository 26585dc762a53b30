package dev.sceneflow.sample.rules;

import dev.sceneflow.annotations.Saved;
import java.util.HashSet;
import java.util.Set;

/** All that the hero takes from place to place. */
public final class Journey {
  private final RuleSet ruleSet;
  final Set<String> found = new HashSet<>();
  int coins;
  float seconds;
  boolean hasKey;
  boolean hasEmber;

  /** From 1 down to 0. Each rule set spends it in its own way. */
  float life = 1;

  /** Begins with nothing. */
  public Journey(RuleSet ruleSet) {
    this.ruleSet = ruleSet;
  }

  /** The rules that it was begun under. */
  public RuleSet ruleSet() {
    return ruleSet;
  }

  /** The coins in the hero's purse. */
  public int coins() {
    return coins;
  }

  /** Whether {@code ware} would be of any use now. */
  public boolean needs(Ware ware) {
    return switch (ware) {
      case KEY -> !hasKey;
      case TONIC -> life < 1;
    };
  }

  /** Buys {@code ware} if the hero needs it and can pay, and returns whether that was so. */
  public boolean buy(Ware ware) {
    if (!needs(ware) || coins < ware.price()) {
      return false;
    }
    coins -= ware.price();
    switch (ware) {
      case KEY -> hasKey = true;
      case TONIC -> life = 1;
    }
    return true;
  }

  /** Points for coins found, for life left, and for each second under five minutes. */
  public Score score() {
    int time = Math.round(seconds);
    int points = 50 * found.size() + Math.round(400 * life) + 5 * Math.max(0, 300 - time);
    return new Score(points, time, ruleSet);
  }

  /** What a save holds of a journey. */
  public record Belongings(
      RuleSet ruleSet,
      Set<String> found,
      int coins,
      float seconds,
      boolean hasKey,
      boolean hasEmber,
      float life) {}

  /** Saves a journey, which is no record. */
  public static final class Codec implements Saved.Codec<Journey, Belongings> {
    /** Made by generated code. */
    public Codec() {}

    @Override
    public Belongings encode(Journey it) {
      return new Belongings(
          it.ruleSet, it.found, it.coins, it.seconds, it.hasKey, it.hasEmber, it.life);
    }

    @Override
    public Journey decode(Belongings saved) {
      Journey journey = new Journey(saved.ruleSet);
      journey.found.addAll(saved.found);
      journey.coins = saved.coins;
      journey.seconds = saved.seconds;
      journey.hasKey = saved.hasKey;
      journey.hasEmber = saved.hasEmber;
      journey.life = saved.life;
      return journey;
    }
  }
}

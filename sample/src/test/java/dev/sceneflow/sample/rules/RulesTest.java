package dev.sceneflow.sample.rules;

import static com.google.common.truth.Truth.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules run with no scene, no director and no display: only a list of what they showed. */
class RulesTest {
  private final Shown shown = new Shown();
  private Journey journey;

  private Rules begin(RuleSet ruleSet) {
    journey = new Journey(ruleSet);
    return visit();
  }

  private Rules visit() {
    Rules rules = RulesFactory.standard().create(journey, shown);
    rules.resume();
    return rules;
  }

  @Test
  void fourthHitEndsAGameOfHearts() {
    Rules rules = begin(RuleSet.HEARTS);
    for (int left = 3; left >= 0; left--) {
      assertThat(rules.isLost()).isFalse();
      rules.hazardTouched();
      rules.tick(1);
      assertThat(shown.life).isEqualTo(left + " of 4 hearts");
    }
    assertThat(rules.isLost()).isTrue();
  }

  @Test
  void heroIsSafeForASecondAfterAHit() {
    Rules rules = begin(RuleSet.HEARTS);
    rules.hazardTouched();
    rules.tick(0.9f);
    rules.hazardTouched();

    assertThat(shown.life).isEqualTo("3 of 4 hearts");
    assertThat(shown.hits).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({"HEARTS, false", "LANTERN, true"})
  void onlyTheLanternMindsTheTime(RuleSet ruleSet, boolean isLost) {
    Rules rules = begin(ruleSet);
    rules.tick(100);

    assertThat(rules.isLost()).isEqualTo(isLost);
  }

  @Test
  void hitSpillsOilAndASlainMonsterGivesSomeBack() {
    Rules rules = begin(RuleSet.LANTERN);
    rules.tick(10);
    assertThat(shown.life).isEqualTo("90% oil");
    rules.hazardTouched();
    assertThat(shown.life).isEqualTo("78% oil");
    rules.monsterSlain();
    assertThat(shown.life).isEqualTo("84% oil");
  }

  @ParameterizedTest
  @EnumSource
  void coinCountsOnceInAJourney(RuleSet ruleSet) {
    begin(ruleSet).coinFound("well");
    Rules later = visit();
    assertThat(later.isFound("well")).isTrue();
    later.coinFound("well");

    assertThat(shown.purse).isEqualTo("1");
  }

  @ParameterizedTest
  @EnumSource
  void twelveCoinsBuyTheKeyOnce(RuleSet ruleSet) {
    Rules rules = begin(ruleSet);
    IntStream.range(0, 11).forEach(i -> rules.monsterSlain());
    assertThat(journey.buy(Ware.KEY)).isFalse();
    rules.doorReached();
    assertThat(shown.message).startsWith("Locked.");

    IntStream.range(0, 13).forEach(i -> rules.monsterSlain());
    assertThat(journey.buy(Ware.KEY)).isTrue();
    assertThat(journey.buy(Ware.KEY)).isFalse();
    rules.resume();
    assertThat(shown.purse).isEqualTo("12 and the key");
  }

  @Test
  void tonicIsSoldOnlyToTheHurt() {
    Rules rules = begin(RuleSet.HEARTS);
    IntStream.range(0, 3).forEach(i -> rules.monsterSlain());
    assertThat(journey.buy(Ware.TONIC)).isFalse();
    rules.hazardTouched();
    assertThat(journey.buy(Ware.TONIC)).isTrue();
    rules.resume();

    assertThat(shown.life).isEqualTo("4 of 4 hearts");
  }

  @Test
  void emberFoundWithTheLastDropIsAWin() {
    Rules rules = begin(RuleSet.LANTERN);
    rules.coinFound("well");
    rules.tick(100);
    rules.emberFound();

    assertThat(rules.isWon()).isTrue();
    assertThat(rules.isLost()).isFalse();
    assertThat(journey.score()).isEqualTo(new Score(1050, 100, RuleSet.LANTERN));
    assertThat(journey.score().time()).isEqualTo("1:40");
  }

  @Test
  void boardKeepsTheBestFive() {
    ScoreBoard board = new ScoreBoard();
    IntStream.of(3, 9, 1, 7, 5, 8)
        .forEach(points -> board.add(new Score(points, 0, RuleSet.HEARTS)));

    assertThat(board.best().stream().map(Score::points).toList())
        .containsExactly(9, 8, 7, 5, 3)
        .inOrder();
  }

  private static final class Shown implements Display {
    String life;
    String purse;
    String message;
    int hits;

    @Override
    public void showHearts(int left, int total) {
      life = left + " of " + total + " hearts";
    }

    @Override
    public void showOil(float left) {
      life = Math.round(100 * left) + "% oil";
    }

    @Override
    public void showPurse(int coins, boolean hasKey) {
      purse = coins + (hasKey ? " and the key" : "");
    }

    @Override
    public void showHit(float safeSeconds) {
      hits++;
    }

    @Override
    public void announce(String text) {
      message = text;
    }
  }
}

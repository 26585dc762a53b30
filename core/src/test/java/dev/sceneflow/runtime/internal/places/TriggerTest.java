package dev.sceneflow.runtime.internal.places;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.world.Entity;
import dev.sceneflow.runtime.world.Role;
import dev.sceneflow.runtime.world.Trigger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class TriggerTest {
  private final LiveState state =
      TestPlaces.state(
          """
          {objects: [{id: 'rug', position: [10, 0]}],
           triggers: [{id: 'stairs', center: [10, 0], size: [2, 2], transition: 'toCellar'},
                      {id: 'pond', center: [20, 0], size: [4, 4]},
                      {id: 'reeds', center: [22, 0], size: [2, 2]}]}
          """);
  private final Trigger stairs = state.definition().trigger("stairs");
  private final Entity hero = state.spawn("hero", 0, 0).role(Role.PLAYER);
  private final RecordingSink sink = new RecordingSink();
  private final List<String> events = new ArrayList<>();

  @BeforeEach
  void listen() {
    state.onEnter((trigger, entity) -> events.add(entity.type() + " enters " + trigger.id()));
    state.onLeave((trigger, entity) -> events.add(entity.type() + " leaves " + trigger.id()));
    state.triggers().shown();
  }

  @Test
  void enterLeaveAndTheTransitionFireOnce() {
    go(hero, 9.5f);
    go(hero, 10.5f);
    assertThat(state.entitiesInside(stairs)).containsExactly(hero);
    go(hero, 21.5f);

    assertThat(events)
        .containsExactly(
            "hero enters stairs", "hero leaves stairs", "hero enters pond", "hero enters reeds")
        .inOrder();
    assertThat(sink.requests).containsExactly("toCellar ACCEPTED");
    assertThat(hero.isInside(stairs)).isFalse();
  }

  @Test
  void anActorIsReportedByItsRadiusButGoesNowhere() {
    go(state.spawn("bat", 0, 0).radius(1), 8.2f);

    assertThat(events).containsExactly("bat enters stairs");
    assertThat(sink.requests).isEmpty();
  }

  @Test
  void arrivingOnATriggerDoesNotBounce() {
    hero.moveTo(10, 0);
    state.triggers().shown();
    go(hero, 10.1f);
    go(hero, 10.2f);
    assertThat(events).containsExactly("hero enters stairs");
    assertThat(sink.requests).isEmpty();

    go(hero, 0);
    go(hero, 10);
    assertThat(sink.requests).containsExactly("toCellar ACCEPTED");
  }

  @Test
  void norDoesAPlayerThatIsSpawnedLater() {
    go(state.spawn("friend", 0, 0).role(Role.PLAYER), 10);

    assertThat(sink.requests).isEmpty();
  }

  @Test
  void comingBackFromAPushDoesNotPushAgain() {
    Entity friend = state.spawn("friend", 0, 0).role(Role.PLAYER);
    go(friend, 0);
    friend.moveTo(10, 0);
    go(hero, 10);
    state.triggers().shown();
    go(hero, 10.1f);

    assertThat(sink.requests).containsExactly("toCellar ACCEPTED");
  }

  @ParameterizedTest
  @ValueSource(strings = {"GUARDED", "BUSY"})
  void aRefusedTransitionIsRefusedOnceAndFiresWhenItIsAllowed(Outcome refusal) {
    sink.answer = refusal;
    go(hero, 10);
    state.triggers().shown();
    go(hero, 10.1f);
    sink.answer = Outcome.ACCEPTED;
    step();

    assertThat(sink.requests).containsExactly("toCellar " + refusal, "toCellar ACCEPTED").inOrder();
  }

  @Test
  void butNotAfterThePlayerHasLeft() {
    sink.answer = Outcome.GUARDED;
    go(hero, 10);
    sink.answer = Outcome.ACCEPTED;
    go(hero, 0);

    assertThat(sink.requests).containsExactly("toCellar GUARDED");
  }

  @Test
  void aListenerMayTurnThePlayerAway() {
    state.onEnter((trigger, entity) -> entity.moveTo(0, 0));
    go(hero, 10);

    assertThat(events).containsExactly("hero enters stairs", "hero leaves stairs").inOrder();
    assertThat(sink.requests).isEmpty();
  }

  @Test
  void disablingRemovingAndBecomingSceneryAllCountAsLeaving() {
    Entity bat = state.spawn("bat", 10, 0);
    step();
    state.setEnabled(stairs, false);
    step();
    state.setEnabled(stairs, true);
    step();
    bat.role(Role.SCENERY);
    step();
    bat.role(Role.ACTOR);
    step();
    bat.remove();

    assertThat(String.join(",", events))
        .isEqualTo(String.join(",", Collections.nCopies(3, "bat enters stairs,bat leaves stairs")));
  }

  @Test
  void listenersMayRemoveSpawnAndCancel() {
    List<Float> seenAt = new ArrayList<>();
    state.onLeave(
        (trigger, entity) -> {
          seenAt.add(entity.x());
          entity.remove();
        });
    state.onEnter(
        (trigger, entity) -> {
          entity.remove();
          state.spawn("frog", 0, 0);
        });
    state.onEnter((trigger, entity) -> events.add("told of a removed entity"));
    state.onLeave((trigger, entity) -> events.add("cancelled")).cancel();

    go(hero, 21.5f);

    assertThat(events).containsExactly("hero enters pond", "hero leaves pond").inOrder();
    assertThat(seenAt).containsExactly(21.5f);
    assertThat(state.entities().stream().map(Entity::type).toList()).containsExactly("", "frog");
  }

  private void go(Entity entity, float x) {
    entity.moveTo(x, 0);
    step();
  }

  /** Several frames, to show that nothing repeats. */
  private void step() {
    for (int i = 0; i < 3; i++) {
      state.triggers().step(sink);
    }
  }
}

package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.GameOptions;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.support.CapturedLog;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Hud;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.LoadScreen;
import dev.sceneflow.runtime.support.Puppet.Match;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.Puppet.Toasts;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.testing.HeadlessGame;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/**
 * Plays random flows under random abuse, while a {@link Referee} holds the director to its rules.
 */
final class RulesPropertyTest {
  private static final List<Class<? extends Puppet>> SCENES =
      List.of(Title.class, Level.class, Pause.class, Dialog.class, Oops.class);
  private static final List<Effect> EFFECTS = List.of(Effect.values());
  private static final List<String> HOOKS =
      List.of(
          "new",
          "load",
          "resize",
          "show",
          "input",
          "fixedUpdate",
          "update",
          "render",
          "closeRequest",
          "focus",
          "suspend",
          "resume",
          "hide",
          "unload",
          "allowed");

  @Property(tries = 300, seed = "20261225", shrinking = ShrinkingMode.OFF)
  void theRulesHold(@ForAll("seeds") long seed) throws InterruptedException {
    Random random = new Random(seed);
    TestFlow flow = randomFlow(random);
    Referee referee = new Referee(flow.transitions());
    misbehave(flow, referee, random);

    AtomicBoolean playing = new AtomicBoolean(true);
    List<Thread> askers =
        Stream.generate(
                () ->
                    new Thread(
                        () -> {
                          while (playing.get()) {
                            referee.askAtRandom(random, flow.global);
                            LockSupport.parkNanos(50_000);
                          }
                        }))
            .limit(2)
            .toList();

    try (CapturedLog log = new CapturedLog();
        HeadlessGame game =
            HeadlessGame.start(flow, GameOptions.defaults().withListener(referee))) {
      referee.watch(game);
      askers.forEach(Thread::start);
      try {
        for (int frame = 0; frame < 200 && game.isRunning(); frame++) {
          disturb(game, random);
          referee.frame();
        }
      } finally {
        playing.set(false);
        for (Thread asker : askers) {
          asker.join();
        }
      }
      referee.requestsHaveEnded();
      assertThat(log.messages).doesNotContain("A FlowListener threw.");
    } catch (SceneFailure failure) {
      referee.endedWith(failure);
    }

    assertThat(referee.fouls()).isEmpty();
    referee.sights().forEach(sight -> Statistics.collect(sight));
    Statistics.coverage(
        coverage -> {
          for (String sight :
              List.of(
                  "REPLACE",
                  "PUSH",
                  "RESET",
                  "BACK",
                  "EXIT",
                  "global",
                  "preload",
                  "failure scene",
                  "thrown",
                  "reuse",
                  "via",
                  "group's layer",
                  "Toasts threw",
                  "Hud threw",
                  "BUSY",
                  "INACTIVE",
                  "GUARDED")) {
            coverage.check(sight).count(count -> count >= 5);
          }
        });
  }

  @Provide
  Arbitrary<Long> seeds() {
    return Arbitraries.randomValue(Random::nextLong);
  }

  private static TestFlow randomFlow(Random random) {
    TestFlow flow = new TestFlow();
    String group = Match.class.getCanonicalName();
    flow.group(Match.class, GroupInfo.named(group));
    flow.layer(Hud.class, layer -> layer.within(group));
    sometimes(random, 2, () -> flow.layer(Toasts.class, layer -> layer));
    sometimes(random, 3, flow.scene(LoadScreen.class)::overlay);
    for (Class<? extends Puppet> scene : SCENES) {
      sometimes(random, 3, () -> flow.scene(scene).group(group));
      sometimes(random, 3, flow.scene(scene)::retain);
      sometimes(random, 3, flow.scene(scene)::overlay);
      sometimes(random, 4, flow.scene(scene)::updateBelow);
      sometimes(random, 2, () -> flow.back(scene));
      sometimes(random, 12, () -> flow.exit(scene));
      sometimes(
          random,
          12,
          () -> {
            if (random.nextBoolean()) {
              flow.globalPush(scene);
            } else {
              flow.globalReset(scene);
            }
          });
      for (Class<? extends Puppet> target : SCENES) {
        sometimes(
            random,
            2,
            () ->
                vary(
                    random,
                    switch (random.nextInt(5)) {
                      case 0 -> flow.reset(scene, target);
                      case 1, 2 -> flow.push(scene, target);
                      default -> flow.replace(scene, target);
                    }));
      }
    }
    sometimes(random, 2, flow.scene(Oops.class)::failure);
    return flow;
  }

  private static void vary(Random random, TransitionInfo.Builder transition) {
    transition.effectMillis(100);
    sometimes(random, 3, () -> transition.effect(EFFECTS.get(random.nextInt(EFFECTS.size()))));
    sometimes(random, 4, () -> transition.guard("allowed"));
    sometimes(
        random,
        2,
        random.nextBoolean()
            ? transition::preload
            : () -> transition.via(LoadScreen.class.getCanonicalName()));
  }

  private static void misbehave(TestFlow flow, Referee referee, Random random) {
    int oneThrowIn = random.nextBoolean() ? 150 : 100_000;
    for (String hook : HOOKS) {
      flow.script.on(
          "*." + hook,
          scene ->
              referee.hook(
                  scene,
                  hook,
                  () -> {
                    flow.script.answer("allowed", random.nextBoolean());
                    if (!hook.equals("allowed")) {
                      sometimes(random, 3, () -> referee.askAtRandom(random, flow.global));
                    }
                    if (random.nextInt(
                            hook.matches("update|fixedUpdate|render")
                                ? 5 * oneThrowIn
                                : oneThrowIn / 5)
                        == 0) {
                      throw referee.plant(scene);
                    }
                  }));
    }
    flow.script.on("Title.closeRequest", title -> title.closeRequest.veto());
    flow.script.on(
        "Level.prepare",
        level -> {
          LockSupport.parkNanos(random.nextInt(300_000));
          if (random.nextInt(oneThrowIn / 20) == 0) {
            throw new IllegalStateException("prepare");
          }
        });
  }

  private static void disturb(HeadlessGame game, Random random) {
    game.press(Key.A);
    sometimes(random, 20, () -> game.resize(random.nextInt(8) * 100, 500));
    sometimes(random, 200, game::requestClose);
    sometimes(
        random,
        15,
        List.<Runnable>of(game::loseFocus, game::gainFocus, game::suspend, game::resume)
            .get(random.nextInt(4)));
    // Gives the other threads a turn, on a machine with few cores.
    sometimes(random, 10, () -> LockSupport.parkNanos(20_000));
  }

  private static void sometimes(Random random, int oneIn, Runnable action) {
    if (random.nextInt(oneIn) == 0) {
      action.run();
    }
  }
}

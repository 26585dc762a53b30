package dev.sceneflow.runtime.internal.director;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.spi.Requests;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Hud;
import dev.sceneflow.runtime.support.Puppet.Match;
import dev.sceneflow.runtime.testing.Drawn;
import dev.sceneflow.runtime.testing.HeadlessGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Watches a game from outside, keeps its own stack, and lists each breach of the run-time rules.
 */
final class Referee implements FlowListener {
  private final TransitionTable table;
  private final LayerReferee layers = new LayerReferee();
  private final Thread gameThread = Thread.currentThread();
  private final List<String> fouls = new CopyOnWriteArrayList<>();
  private final Set<String> sights = ConcurrentHashMap.newKeySet();
  private final List<Life> lives = new CopyOnWriteArrayList<>();
  private final List<Life> stack = new ArrayList<>();
  private final Map<Throwable, Class<?>> unreported = new HashMap<>();
  private final AtomicInteger unheardRefusals = new AtomicInteger();
  private List<Life> loadedAtLastConstructor = List.of();
  private HeadlessGame game;
  private volatile Life shownLast;
  private boolean inHook;
  private boolean gaveInput;
  private boolean failedSinceLastFrame;
  private SceneFailure fatal;
  private TransitionInfo appliedThisFrame;

  Referee(TransitionTable table) {
    this.table = table;
  }

  void watch(HeadlessGame game) {
    this.game = game;
  }

  void hook(Puppet puppet, String hook, Runnable body) {
    layers.hook(
        puppet, hook, LayerReferee.isScene(puppet) ? () -> sceneHook(puppet, hook, body) : body);
  }

  private void sceneHook(Puppet scene, String hook, Runnable body) {
    if (hook.equals("new")) {
      constructing(scene);
    }
    Life life = lives.stream().filter(each -> each.scene == scene).findFirst().orElseThrow();
    expect(Thread.currentThread() == gameThread, hook + " ran off the game thread");
    expect(!inHook || hook.equals("allowed"), hook + " ran inside another hook");
    expect(life.begin(hook), scene.name() + "." + hook + " came out of order");
    if (hook.equals("show")) {
      showing(life);
    } else if (hook.equals("update") && life.state != Life.State.SHOWN) {
      expect(
          stack.subList(stack.indexOf(life) + 1, stack.size()).stream()
              .allMatch(above -> info(above).updateBelow()),
          "a covered scene was updated");
    }
    gaveInput |= hook.equals("input");
    boolean wasInHook = inHook;
    inHook = true;
    try {
      body.run();
      life.returned(hook);
    } finally {
      inHook = wasInHook;
    }
  }

  RuntimeException plant(Puppet scene) {
    RuntimeException planted = new IllegalStateException("planted");
    unreported.put(planted, scene.getClass());
    return planted;
  }

  /** Mostly through the top scene's navigator, and otherwise through any. */
  void askAtRandom(Random random, Requests global) {
    // Past 1,000 waiting refusals, as when the game thread stalls, the rest are dropped.
    if (lives.isEmpty() || unheardRefusals.get() > 500) {
      return;
    }
    Life life =
        random.nextInt(4) > 0 && shownLast != null
            ? shownLast
            : lives.get(random.nextInt(lives.size()));
    List<TransitionInfo> ways =
        random.nextInt(30) == 0 ? table.globals() : table.from(info(life).name());
    if (ways.isEmpty()) {
      return;
    }
    TransitionInfo way = ways.get(random.nextInt(ways.size()));
    boolean wasGone = life.state == Life.State.UNLOADED;
    try {
      Outcome outcome =
          (way.isGlobal() ? global : life.scene.visit)
              .request(
                  way.name(),
                  way.to().isPresent() ? new Object[] {random.nextInt(2)} : new Object[0]);
      sights.add(outcome.name());
      expect(
          way.isGlobal() || !wasGone || outcome == Outcome.INACTIVE,
          "an unloaded scene got " + outcome);
      if (outcome != Outcome.ACCEPTED) {
        unheardRefusals.incrementAndGet();
      } else if (!way.isGlobal() && way.guard().isEmpty() && !way.preload()) {
        life.unappliedRequests.incrementAndGet();
      }
    } catch (RuntimeException e) {
      fouls.add("a request threw " + e);
    }
  }

  void frame() {
    gaveInput = false;
    appliedThisFrame = null;
    List<Drawn> before = game.drawn();
    layers.beginFrame();
    game.step();
    if (game.isRunning() && !failedSinceLastFrame && fatal == null) {
      layers.endFrame(table.layers().stream().anyMatch(layer -> layer.group().isEmpty()));
    }
    failedSinceLastFrame = false;
    // A window with no size keeps its last picture, and only a fade draws anything here.
    boolean fading = !game.drawn().isEmpty() && !game.drawn().equals(before);
    expect(!(fading && gaveInput), "a scene got input during a fade");
    if (appliedThisFrame != null
        && appliedThisFrame.kind() == Kind.PUSH
        && appliedThisFrame.effect() == Effect.DEFAULT) {
      expect(!fading, "a plain push faded");
    }
  }

  @Override
  public void onTransition(TransitionInfo taken) {
    sights.add(taken.isGlobal() ? "global" : taken.preload() ? "preload" : taken.kind().name());
    taken.via().ifPresent(via -> sights.add("via"));
    appliedThisFrame = taken;
    Life left = stack.get(stack.size() - 1);
    if (!taken.isGlobal()) {
      expect(
          taken.from().orElseThrow().equals(info(left).name()),
          taken + " left a scene that was not on top");
      left.unappliedRequests.addAndGet(taken.guard().isEmpty() && !taken.preload() ? -1 : 0);
    }
    switch (taken.kind()) {
      case REPLACE, BACK -> stack.remove(stack.size() - 1);
      case RESET -> {
        // A global one may have ended the scene's own change, at its via scene.
        left.unappliedRequests.addAndGet(taken.isGlobal() ? -1 : 0);
        stack.clear();
      }
      case PUSH, EXIT -> {}
    }
    if (taken.to().isPresent()) {
      expect(taken.to().get().equals(info(shownLast).name()), taken + " showed another scene");
      expect(
          taken.preload()
              // The last constructor may be that of a preload which this change has ended.
              || shownLast != lives.get(lives.size() - 1)
              || loadedAtLastConstructor.stream()
                  .allMatch(
                      life ->
                          stack.contains(life)
                              || info(life).retain()
                              || taken.via().equals(Optional.of(info(life).name()))),
          taken + " had two scenes in memory");
      stack.add(shownLast);
    }
    loadedAtLastConstructor = List.of();
    expect(
        game.stack().equals(stack.stream().map(life -> life.scene.getClass()).toList()),
        taken + " left the wrong stack");
    if (info(left).retain() && info(left).group().isEmpty() && taken.kind() == Kind.BACK) {
      expect(left.isLoaded(), "a retained scene was unloaded");
    }
  }

  @Override
  public void onRefusal(TransitionInfo transition, Outcome outcome) {
    unheardRefusals.decrementAndGet();
  }

  @Override
  public void onFailure(SceneFailure failure) {
    expect(
        failure.hook().equals("@OnPrepare")
            || unreported.remove(failure.getCause()) == failure.scene(),
        "reported twice, or for the wrong scene: " + failure);
    // A preload begins by unloading a retained visit that has other arguments.
    boolean preloading =
        failure
                .transition()
                .filter(TransitionInfo::preload)
                .flatMap(TransitionInfo::to)
                .equals(Optional.of(failure.scene().getCanonicalName()))
            && failure.hook().matches("its constructor|@OnPrepare|@OnUnload");
    // The groups and layers that it loads fail with it.
    boolean ofPreloadsGroup =
        failure.transition().filter(TransitionInfo::preload).isPresent()
            && List.of(Match.class, Hud.class).contains(failure.scene());
    fatal = preloading || ofPreloadsGroup ? fatal : failure;
    failedSinceLastFrame = true;
    loadedAtLastConstructor = List.of();
    // A failure drops the requests that were waiting.
    lives.forEach(life -> life.unappliedRequests.set(-1_000_000));
  }

  void requestsHaveEnded() {
    game.step();
    expect(!game.isRunning() || unheardRefusals.get() <= 0, "a refusal was not heard");
    expect(
        lives.stream().allMatch(life -> life.unappliedRequests.get() <= 1),
        "two requests were accepted for one change");
  }

  void endedWith(SceneFailure failure) {
    sights.add("thrown");
    expect(failure.getCause() instanceof IllegalStateException, "the cause was lost");
    expect(game == null || !game.isRunning(), "the game threw, but runs on");
  }

  /** For when the game has ended. */
  List<String> fouls() {
    for (Life life : lives) {
      expect(!life.isLoaded(), life.scene.name() + " was never unloaded");
      expect(
          life.closed.equals(List.of(2, 1)),
          "the scope of " + life.scene.name() + " closed as " + life.closed);
    }
    expect(unreported.isEmpty(), "a failure was not reported");
    layers.gameEnded();
    fouls.addAll(layers.fouls);
    sights.addAll(layers.sights);
    return fouls;
  }

  Set<String> sights() {
    return sights;
  }

  private void constructing(Puppet scene) {
    loadedAtLastConstructor = lives.stream().filter(life -> life.closed.isEmpty()).toList();
    long loaded =
        loadedAtLastConstructor.stream()
            .filter(life -> life.scene.getClass() == scene.getClass())
            .count();
    expect(
        game == null || loaded == Collections.frequency(game.stack(), scene.getClass()),
        "a retained scene was neither reused nor unloaded");
    lives.add(new Life(scene));
  }

  private void showing(Life life) {
    expect(
        lives.stream().filter(each -> each.state == Life.State.SHOWN).count() == 1,
        "two scenes are shown");
    if (life.scene.arrival.previous().isEmpty()) {
      expect(
          stack.isEmpty() || info(life).failure(),
          "the game started over, but not at its failure scene");
      sights.add(stack.isEmpty() ? "start" : "failure scene");
      stack.clear();
      stack.add(life);
      fatal = null;
      loadedAtLastConstructor = List.of();
    } else if (!life.scene.arrival.isReturn() && life != lives.get(lives.size() - 1)) {
      sights.add("reuse");
    }
    expect(fatal == null, "the game went on after " + fatal);
    shownLast = life;
  }

  private SceneInfo info(Life life) {
    return table.scene(life.scene.getClass().getCanonicalName());
  }

  private void expect(boolean holds, String foul) {
    if (!holds) {
      fouls.add(foul);
    }
  }
}

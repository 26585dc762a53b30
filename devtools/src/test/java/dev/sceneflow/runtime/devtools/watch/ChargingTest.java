package dev.sceneflow.runtime.devtools.watch;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.runtime.SceneFailure;
import dev.sceneflow.runtime.host.LeakProbe;
import dev.sceneflow.runtime.input.Key;
import dev.sceneflow.runtime.node.ShapeNode;
import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet.Campaign;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.Puppet.Toasts;
import dev.sceneflow.runtime.testing.WatchedGames;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who is blamed for an allocation, and when. */
final class ChargingTest extends FlowFixture {
  private final Probe probe = new Probe();
  private final List<String> leaks = new ArrayList<>();
  private final LeakFinder watch =
      new LeakFinder(Optional.of(probe), leak -> leaks.add(leak.headline()));

  @BeforeEach
  void declare() {
    flow.replace(Title.class, Level.class);
    flow.replace(Level.class, Title.class).condition("isWon");
    flow.push(Level.class, Dialog.class);
    flow.back(Dialog.class);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new",
        "prepare",
        "load",
        "resize",
        "show",
        "input",
        "fixedUpdate",
        "update",
        "render",
        "isWon",
        "hide",
        "unload"
      })
  void eachHookIsChargedToItsSceneAndReportedAfterTheUnload(String hook) {
    AtomicBoolean done = new AtomicBoolean();
    script.on("Level." + hook, level -> probe.allocate(done.getAndSet(true) ? 0 : 64));
    startWatched();
    go("toLevel");
    game.press(Key.A);
    step(2);
    watch.await();
    assertThat(leaks).isEmpty();

    go("toTitle");
    watch.await();
    assertThat(leaks).containsExactly("Level left behind memory (64 bytes)");
  }

  @Test
  void aGroupsTimersAndTasksAreChargedToItAndNotToTheTopScene() {
    flow.group(Campaign.class, GroupInfo.named(Campaign.class.getCanonicalName()));
    flow.scene(Title.class).group(Campaign.class.getCanonicalName());
    script.on(
        "Campaign.load",
        group -> {
          probe.allocate(1);
          group.scope().after(Duration.ZERO, () -> probe.allocate(2));
          group.scope().every(Duration.ofMillis(60), () -> probe.allocate(4));
          group.scope().background(() -> probe.allocate(8), unused -> probe.allocate(16));
        });
    startWatched();
    game.advance(Duration.ofMillis(100));
    game.close();
    watch.await();

    assertThat(leaks).containsExactly("Campaign left behind memory (5 times, 31 bytes)");
  }

  @Test
  void aLayersHooksAreChargedToIt() {
    flow.layer(Toasts.class, layer -> layer);
    script.on("Toasts.load", layer -> probe.allocate(8));
    startWatched();
    game.close();
    watch.await();
    assertThat(leaks).containsExactly("Toasts left behind memory (8 bytes)");
  }

  @Test
  void aResultCallbackIsChargedToTheSceneThatGetsIt() {
    startWatched();
    go("toLevel");
    top().visit.requestResult("toDialog", result -> probe.allocate(2048));
    game.settle();
    go("back");
    game.close();
    probe.allocate(1);
    watch.await();

    assertThat(leaks).containsExactly("Level left behind memory (2.0 KiB)");
  }

  @Test
  void whatTheScopeFreesIsNoLeakEvenIfTheConstructorThrows() {
    script.on(
        "Title.new",
        title -> {
          Block owned = probe.allocate(1);
          title.scope().own(() -> probe.live.remove(owned));
          probe.allocate(2);
          throw new IOException();
        });
    assertThrows(SceneFailure.class, this::startWatched);
    watch.await();

    assertThat(leaks).containsExactly("Title left behind memory (2 bytes)");
  }

  @Test
  void aNodesHandlerIsChargedToItsScene() {
    script.on(
        "Title.load",
        title ->
            title.scope().root().add(ShapeNode.rect(10, 10)).onClick(() -> probe.allocate(32)));
    startWatched();
    game.click(5, 5);
    game.settle();
    go("toLevel");

    watch.await();
    assertThat(leaks).containsExactly("Title left behind memory (32 bytes)");
  }

  private void startWatched() {
    game = WatchedGames.start(flow, options, owner -> List.of(watch.watch(owner)));
  }

  private record Block(Object owner, long bytes) {}

  private static final class Probe implements LeakProbe {
    @SuppressWarnings("ThreadLocalUsage") // One for each test.
    private final ThreadLocal<Object> charged = new ThreadLocal<>();

    final List<Block> live = new CopyOnWriteArrayList<>();

    Block allocate(long bytes) {
      Block block = new Block(charged.get(), bytes);
      if (bytes > 0) {
        live.add(block);
      }
      return block;
    }

    @Override
    public Object charge(Object owner) {
      Object before = charged.get();
      charged.set(owner);
      return before;
    }

    @Override
    public List<LeakProbe.Leak> takeLeaks(Object owner) {
      return live.stream()
          .filter(block -> block.owner == owner)
          .map(block -> new LeakProbe.Leak("memory", block.bytes, List.of()))
          .toList();
    }
  }
}

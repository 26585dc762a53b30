package dev.sceneflow.gdx;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.resolvers.ClasspathFileHandleResolver;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.gdx.support.HeadlessFixture;
import dev.sceneflow.gdx.support.PuppetScreen.Crash;
import dev.sceneflow.gdx.support.PuppetScreen.Menu;
import dev.sceneflow.gdx.support.PuppetScreen.Play;
import dev.sceneflow.runtime.AssetException;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Tools;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class GdxScopeTest extends HeadlessFixture {
  private static final String FONT = "com/badlogic/gdx/utils/lsans-15.fnt";
  private static final String PAGE = "com/badlogic/gdx/utils/lsans-15.png";

  private final List<Thread> loaders = new ArrayList<>();
  private boolean stalled;
  private final AssetManager manager =
      new AssetManager(new ClasspathFileHandleResolver()) {
        @Override
        public synchronized boolean update() {
          loaders.add(Thread.currentThread());
          return !(stalled && getLoadedAssets() > 0) && super.update();
        }
      };

  @ParameterizedTest
  @ValueSource(strings = {"new", "prepare", "load"})
  void assetsLoadOnTheGameThreadBeforeTheScreenShowsAndGoWithIt(String hook) {
    flow.push(Menu.class, Play.class);
    flow.back(Play.class);
    script.on("Play." + hook, play -> scope(play).load(manager, FONT, BitmapFont.class));
    script.on("Play.show", play -> assertThat(manager.isLoaded(FONT)).isTrue());
    start();

    go("toPlay");
    awaitTop(Play.class);
    go("back");

    assertThat(loaders.stream().distinct()).containsExactly(Thread.currentThread());
    assertThat(manager.getLoadedAssets()).isEqualTo(0);
  }

  @Test
  void anAssetStaysWhileAnyScopeHasIt() {
    flow.push(Menu.class, Play.class);
    flow.back(Play.class);
    script.on("*.load", scene -> scope(scene).load(manager, PAGE, Texture.class));
    start();

    go("toPlay");
    assertThat(manager.getReferenceCount(PAGE)).isEqualTo(2);
    go("back");
    assertThat(manager.getReferenceCount(PAGE)).isEqualTo(1);
  }

  @Test
  void aLoadingScreenSeesTheProgressAndACancelledLoadLeavesNothing() {
    flow.replace(Menu.class, Play.class).preload();
    script.on(
        "Play.new",
        play ->
            scope(play).load(manager, PAGE, Texture.class).load(manager, FONT, BitmapFont.class));
    start();
    stalled = true;

    go("toPlay");
    Tools.await(
        () -> {
          frame(0);
          return top.loading.progress() == 0.5f;
        },
        () -> "half of the assets");
    stalled = false;
    top.loading.cancel();
    frame(0);

    assertThat(top).isInstanceOf(Menu.class);
    assertThat(manager.getLoadedAssets()).isEqualTo(0);
    assertThat(manager.isFinished()).isTrue();
  }

  @Test
  void aMissingFileShowsTheFailureSceneWhichCanUseTheSameManager() {
    flow.scene(Crash.class).failure();
    flow.replace(Menu.class, Play.class).effect(Effect.CUT);
    script.on("Play.new", play -> scope(play).load(manager, "absent.png", Texture.class));
    script.on("Crash.new", crash -> scope(crash).load(manager, PAGE, Texture.class));
    start();

    go("toPlay");
    awaitTop(Crash.class);

    Throwable cause = top.visit.failure().getCause();
    assertThat(cause).isInstanceOf(AssetException.class);
    assertThat(cause)
        .hasMessageThat()
        .startsWith("Play cannot load the Texture \"absent.png\": File not found");
    assertThat(manager.isLoaded(PAGE)).isTrue();
  }

  @Test
  void aFileThatTheGameQueuedIsNotBlamedOnTheScenes() {
    flow.scene(Crash.class).failure();
    flow.replace(Menu.class, Play.class).effect(Effect.CUT);
    script.on("Play.new", play -> scope(play).load(manager, PAGE, Texture.class));
    start();
    manager.load("absent.png", Texture.class);

    go("toPlay");
    awaitTop(Crash.class);

    assertThat(top.visit.failure())
        .hasCauseThat()
        .hasMessageThat()
        .containsMatch("another file .* absent.png");
    assertThat(manager.contains(PAGE)).isFalse();
  }

  @Test
  void whatAScopeOwnsIsDisposedOfAfterItsScreenNewestFirst() {
    script.on(
        "Menu.new",
        menu -> {
          scope(menu).own(() -> script.note("first, after " + takeCalls()));
          scope(menu)
              .own(() -> script.note("second, after " + takeCalls().contains("Menu.dispose()")));
        });
    start();

    game.dispose();

    assertThat(script.take()).containsAtLeast("second, after true", "first, after []").inOrder();
  }

  @AfterEach
  void disposeOfManager() {
    game.dispose();
    manager.dispose();
  }

  private static GdxScope scope(Puppet scene) {
    return GdxScope.of(scene.scope());
  }

  private void awaitTop(Class<?> scene) {
    Tools.await(
        () -> {
          frame(10);
          return scene.isInstance(top);
        },
        scene::getSimpleName);
  }
}

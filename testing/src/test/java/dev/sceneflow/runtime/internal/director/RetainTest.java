package dev.sceneflow.runtime.internal.director;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.support.FlowFixture;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class RetainTest extends FlowFixture {
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPreloadWithOtherArgumentsUnloadsTheVisitThatItSupersedes(boolean reset) {
    flow.scene(Level.class).retain();
    flow.replace(Title.class, Level.class);
    (reset ? flow.reset(Level.class, Level.class) : flow.replace(Level.class, Level.class))
        .preload();
    start();
    go("toLevel", 1);
    script.takeAll();
    for (int number : new int[] {2, 1}) {
      go("toLevel", number);
      assertThat(script.take())
          .containsExactly(
              "Level.new", "Level.hide", "Level.unload", "Level.load", "Level.resize", "Level.show")
          .inOrder();
    }
  }

  @Test
  void aPreloadFailsAloneIfTheVisitThatItSupersedesThrowsOnItsWayOut() {
    flow.scene(Level.class).retain();
    flow.replace(Title.class, Level.class).preload();
    flow.replace(Level.class, Title.class);
    start();
    go("toLevel", 1);
    go("toTitle");
    script.on(
        "Level.unload",
        level -> {
          throw new IOException();
        });

    go("toLevel", 2);

    assertThat(game.stack()).containsExactly(Title.class);
    assertThat(top().loading.failure().orElseThrow().hook()).isEqualTo("@OnUnload");
  }

  @Test
  void aRetainedSceneLetsGoOfTheCallbackOfItsPush() {
    flow.scene(Dialog.class).retain().result("java.lang.String");
    flow.push(Title.class, Dialog.class);
    flow.back(Dialog.class);
    start();
    WeakReference<?> callback = pushDialog();
    game.settle();
    go("back", "yes");
    assertThat(script.take()).contains("Optional[yes]");
    System.gc();
    assertThat(callback.get()).isNull();
  }

  private WeakReference<?> pushDialog() {
    Consumer<Optional<String>> callback = answer -> script.note(answer.toString());
    top().visit.requestResult("toDialog", callback);
    return new WeakReference<>(callback);
  }
}

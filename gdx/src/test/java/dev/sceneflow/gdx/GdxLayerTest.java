package dev.sceneflow.gdx;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import dev.sceneflow.gdx.support.HeadlessFixture;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.support.Puppet.Toasts;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class GdxLayerTest extends HeadlessFixture {
  @Test
  void aFurtherFingerIsInItsHearersUnits() {
    flow.layer(Toasts.class, layer -> layer);
    script.on("Toasts.load", toasts -> toasts.scope().logicalSize(320, 180));
    List<InputEvent> heard = new ArrayList<>();
    script.on("*.input", owner -> heard.add(owner.event));
    start();

    devices().touchDown(402, 200, 1, 0);
    frame(10);

    assertThat(heard)
        .containsExactly(
            new Finger(1, Finger.Phase.DOWN, 100.5f, 50),
            new Finger(1, Finger.Phase.DOWN, 402, 200))
        .inOrder();
  }

  @Test
  void whatALayersProcessorHandlesIsKeptFromTheScreen() {
    flow.layer(Toasts.class, layer -> layer);
    List<String> down = new ArrayList<>();
    script.on(
        "Toasts.load",
        toasts ->
            GdxScope.of(toasts.scope())
                .input(
                    new InputAdapter() {
                      @Override
                      public boolean keyDown(int code) {
                        return code == Keys.F1;
                      }
                    }));
    start();
    script.on(
        "*.update",
        owner ->
            down.add(
                owner.name()
                    + " "
                    + Gdx.input.isKeyPressed(Keys.F1)
                    + " "
                    + Gdx.input.isKeyPressed(Keys.A)));

    devices().keyDown(Keys.F1);
    devices().keyDown(Keys.A);
    frame(10);

    assertThat(down).containsExactly("Toasts true true", "Menu false true").inOrder();
  }
}

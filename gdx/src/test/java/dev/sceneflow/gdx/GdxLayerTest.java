package dev.sceneflow.gdx;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.InputAdapter;
import dev.sceneflow.gdx.support.HeadlessFixture;
import dev.sceneflow.runtime.support.Puppet.Toasts;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class GdxLayerTest extends HeadlessFixture {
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

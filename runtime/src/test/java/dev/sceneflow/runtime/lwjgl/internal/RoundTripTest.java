package dev.sceneflow.runtime.lwjgl.internal;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.annotations.Effect;
import dev.sceneflow.runtime.graphics.Image;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.Title;
import java.util.List;
import org.junit.jupiter.api.Test;

final class RoundTripTest extends WindowFixture {
  private Image image;

  @Test
  void aThousandRoundTripsLeaveNoOpenGlObject() {
    flow.replace(Title.class, Level.class).effect(Effect.WIPE).effectMillis(1);
    flow.replace(Level.class, Title.class).effect(Effect.CUT);
    script.on("*.load", scene -> image = scene.scope().image(1, 1, new int[] {0xFF00FF00}));
    script.on("*.render", scene -> scene.canvas.image(image, 0, 0));
    start();
    roundTrip();
    List<Long> before = GlObjects.count();

    for (int i = 0; i < 1000; i++) {
      roundTrip();
    }

    assertThat(GlObjects.count()).isEqualTo(before);
    assertThat(script.take().stream().filter("Level.unload"::equals)).hasSize(1001);
    picture().assertPixel(0, 0, GREEN);
  }

  private void roundTrip() {
    go("toLevel");
    play(1);
    go("toTitle");
  }
}

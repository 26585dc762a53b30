package dev.sceneflow.runtime.internal.scope;

import static com.google.common.truth.Truth.assertThat;

import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;

final class HoldingsTest {
  @Test
  void anAssetAskedForInEachFrameIsHeldOnce() {
    Assets assets = new Assets();
    Holdings holdings = new Holdings("Level");
    SharedAsset<?> asset = holdings.share(assets, "tiles.png");
    assertThat(holdings.share(assets, "tiles.png")).isSameInstanceAs(asset);
    assertThat(asset.owners).isEqualTo(1);

    holdings.close(new Threads(), Assertions::fail);
    assertThat(asset.owners).isEqualTo(0);
  }
}

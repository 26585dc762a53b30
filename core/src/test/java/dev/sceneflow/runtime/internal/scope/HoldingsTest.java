package dev.sceneflow.runtime.internal.scope;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.runtime.internal.Threads;
import dev.sceneflow.runtime.internal.arena.ArenaPool;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

final class HoldingsTest {
  @Test
  void anAssetAskedForInEachFrameIsHeldOnce() throws Exception {
    Assets assets = new Assets();
    Assets.Key tiles = new Assets.Key(Holding.Kind.IMAGE, "tiles.png");
    Holdings holdings = new Holdings("Level", assets, new ArenaPool(), new Threads());
    SharedAsset<?> asset = holdings.share(tiles);
    assertThat(holdings.share(tiles)).isSameInstanceAs(asset);

    List<AutoCloseable> held = new ArrayList<>();
    holdings.close(held::add);
    assertThat(held).hasSize(1);
    held.get(0).close();
    assertThat(assets.acquire(tiles)).isNotSameInstanceAs(asset);
  }
}

package keep;

import dev.sceneflow.annotations.Saved;
import dev.sceneflow.annotations.Scene;
import dev.sceneflow.runtime.save.SaveFolder;
import dev.sceneflow.runtime.save.Snapshot;
import dev.sceneflow.runtime.testing.HeadlessGame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Saves two items on its first run, and shows them on its second. */
public final class Keep {
  private Keep() {}

  public static void main(String[] args) {
    SaveFolder saves = SaveFolder.at(Path.of(""));
    Optional<Snapshot> save = saves.read("slot").snapshot();
    SceneRegistry registry = SceneRegistry.create();
    try (HeadlessGame game = HeadlessGame.start(save.map(registry::startFrom).orElse(registry))) {
      Hall hall = game.current(Hall.class);
      if (save.isEmpty()) {
        hall.bag.addAll(List.of(new Potion(2), new Key(Metal.GOLD)));
        saves.write("slot", game.snapshot());
      }
      System.out.println(hall.getClass().getSimpleName() + " " + hall.bag);
    }
  }

  @Saved
  @Scene(initial = true)
  static final class Hall {
    @Saved List<Item> bag = new ArrayList<>();
  }

  sealed interface Item {}

  record Potion(int doses) implements Item {}

  record Key(Metal metal) implements Item {}

  enum Metal {
    IRON,
    GOLD
  }
}

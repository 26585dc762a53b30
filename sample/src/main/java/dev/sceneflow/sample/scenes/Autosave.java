package dev.sceneflow.sample.scenes;

import dev.sceneflow.annotations.OnLoad;
import dev.sceneflow.annotations.OnSuspend;
import dev.sceneflow.annotations.Saved;
import dev.sceneflow.annotations.SceneLayer;
import dev.sceneflow.runtime.lwjgl.GameWindow;
import dev.sceneflow.runtime.save.SaveFolder;
import dev.sceneflow.runtime.save.Snapshot;
import dev.sceneflow.runtime.save.Snapshots;
import dev.sceneflow.sample.rules.Score;
import dev.sceneflow.sample.rules.ScoreBoard;
import dev.sceneflow.sample.settings.Preferences;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Keeps the adventure in one slot, and the scores and settings, which outlast it, in another. */
@Saved
@SceneLayer
public final class Autosave {
  private static final String ADVENTURE = "adventure";
  private static final String PROFILE = "profile";

  private final SaveFolder saves;
  private final Snapshots snapshots;
  private final Preferences preferences;
  private final ScoreBoard board;
  private final GameWindow window;
  private CompletableFuture<Void> lastWrite = CompletableFuture.completedFuture(null);

  @Saved List<Score> scores = List.of();
  @Saved Preferences.Choices choices;
  @Saved boolean fullScreen;

  Autosave(
      SaveFolder saves,
      Snapshots snapshots,
      Preferences preferences,
      ScoreBoard board,
      GameWindow window) {
    this.saves = saves;
    this.snapshots = snapshots;
    this.preferences = preferences;
    this.board = board;
    this.window = window;
    choices = preferences.choices();
  }

  @OnLoad
  void load() {
    saves.read(PROFILE, snapshots).snapshot().ifPresent(snapshots::restoreLayers);
    scores.forEach(board::add);
    preferences.choose(choices);
    window.fullScreen(fullScreen);
  }

  /** Waits for the disk, since the game may be about to end. A failure is logged. */
  @OnSuspend
  void suspend() {
    save();
    lastWrite.exceptionally(logged -> null).join();
  }

  Optional<Snapshot> adventure() {
    return saves.read(ADVENTURE, snapshots).snapshot();
  }

  void save() {
    Snapshot adventure = snapshots.take().withoutLayers();
    if (!adventure.scenes().isEmpty()) {
      lastWrite = saves.writeInBackground(ADVENTURE, adventure);
    }
    saveProfile();
  }

  void endAdventure() {
    saves.delete(ADVENTURE);
    saveProfile();
  }

  private void saveProfile() {
    scores = board.best();
    choices = preferences.choices();
    fullScreen = window.isFullScreen();
    lastWrite = saves.writeInBackground(PROFILE, snapshots.takeLayers());
  }
}

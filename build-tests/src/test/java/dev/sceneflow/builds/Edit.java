package dev.sceneflow.builds;

import static dev.sceneflow.builds.Quest.SOURCES;

import com.google.common.collect.ImmutableList;
import java.io.IOException;
import java.util.List;

/** What a user does to {@link Quest} between two builds, in this order. */
enum Edit {
  CHANGE_A_BODY("Ending") {
    @Override
    void apply(Project game) throws IOException {
      game.replace(SOURCES + "Ending.java", "The end", "Well done");
    }
  },
  ADD_SCENES("Editor", "Server") {
    @Override
    void apply(Project game) throws IOException {
      game.write(SOURCES + "Editor.java", entryScene("Editor"));
      game.write(SOURCES + "Server.java", entryScene("Server"));
    }
  },
  CHANGE_AN_ARGUMENT("Shop", "Place") {
    @Override
    void apply(Project game) throws IOException {
      game.replace(SOURCES + "Shop.java", "@Arg int gold", "@Arg long coins");
    }
  },
  RENAME_A_SCENE("Settings", "Title") {
    @Override
    void apply(Project game) throws IOException {
      String text = game.read(SOURCES + "Options.java");
      game.delete(SOURCES + "Options.java");
      game.write(SOURCES + "Settings.java", text.replace("Options", "Settings"));
      game.replace(SOURCES + "Title.java", "Options", "Settings");
    }
  },
  REMOVE_AN_ANNOTATION("Server") {
    @Override
    void apply(Project game) throws IOException {
      game.write(SOURCES + "Server.java", "package quest; final class Server {}");
    }
  },
  DELETE_A_SCENE("Main") {
    @Override
    void apply(Project game) throws IOException {
      game.delete(SOURCES + "Editor.java");
    }
  };

  private final ImmutableList<String> stale;

  Edit(String... stale) {
    this.stale = ImmutableList.copyOf(stale);
  }

  abstract void apply(Project game) throws IOException;

  /** What an IDE would compile next: the edited files, and users of what they changed. */
  List<String> staleSources() {
    return stale.stream().map(name -> SOURCES + name + ".java").toList();
  }

  private static String entryScene(String name) {
    return """
      package quest;

      @dev.sceneflow.annotations.Scene(entry = true)
      final class %s {
        @dev.sceneflow.annotations.Exit
        boolean done() {
          return true;
        }
      }
      """
        .formatted(name);
  }
}

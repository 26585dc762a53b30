package dev.sceneflow.builds;

/** Where a game and its jars are put, for javac and java alike. */
enum Layout {
  CLASS_PATH("--class-path"),
  MODULE_PATH("--module-path");

  final String option;

  Layout(String option) {
    this.option = option;
  }
}

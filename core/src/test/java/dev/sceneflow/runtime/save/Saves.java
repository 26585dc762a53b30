package dev.sceneflow.runtime.save;

/** Snapshots of a game that has one scene with a number. */
final class Saves {
  private Saves() {}

  static Snapshot numbered(int number) {
    return withFields("\"number\":" + number);
  }

  static Snapshot withFields(String fields) {
    return Snapshot.fromJson(
        "{\"sceneflow\":1,\"stack\":[{\"scene\":\"Level\",\"fields\":{" + fields + "}}]}");
  }
}

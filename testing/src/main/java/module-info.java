/** Plays and walks a flow in a test, with no display. */
@SuppressWarnings("module") // The module that may see the internals is compiled after this one.
module dev.sceneflow.testing {
  requires transitive dev.sceneflow.core;

  exports dev.sceneflow.runtime.testing;
  exports dev.sceneflow.runtime.testing.internal to
      dev.sceneflow.runtime;

  uses dev.sceneflow.runtime.testing.internal.StoryboardWindows;
}

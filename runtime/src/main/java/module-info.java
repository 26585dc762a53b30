/** Plays a flow of scenes in an LWJGL window, and brings the core and the test kit. */
// Open, because LWJGL looks for its natives among this module's resources.
open module dev.sceneflow.runtime {
  requires transitive dev.sceneflow.core;
  // A game may ship without it. Where it is present, the core's use of its service resolves it.
  requires static dev.sceneflow.devtools;
  requires transitive dev.sceneflow.testing;
  requires org.lwjgl.glfw;
  requires org.lwjgl.nanovg;
  requires org.lwjgl.opengl;
  requires org.lwjgl.stb;

  exports dev.sceneflow.runtime.lwjgl;

  provides dev.sceneflow.runtime.testing.internal.StoryboardWindows with
      dev.sceneflow.runtime.lwjgl.storyboard.HiddenWindows;
}

/** Plays a flow of scenes, in an LWJGL window or headless. */
// Open, because LWJGL looks for its natives among this module's resources.
open module dev.sceneflow.runtime {
  requires transitive dev.sceneflow.model;
  requires static jdk.jfr;
  requires transitive org.joml;
  requires org.lwjgl.glfw;
  requires org.lwjgl.nanovg;
  requires org.lwjgl.opengl;
  requires org.lwjgl.stb;

  exports dev.sceneflow.runtime;
  exports dev.sceneflow.runtime.graphics;
  exports dev.sceneflow.runtime.host;
  exports dev.sceneflow.runtime.input;
  exports dev.sceneflow.runtime.lwjgl;
  exports dev.sceneflow.runtime.node;
  exports dev.sceneflow.runtime.spi;
  exports dev.sceneflow.runtime.testing;
  exports dev.sceneflow.runtime.world;
}

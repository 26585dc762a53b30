/** Plays a flow of scenes, in an LWJGL window or headless. */
module dev.sceneflow.runtime {
  requires transitive dev.sceneflow.model;
  requires static jdk.jfr;
  requires transitive org.joml;

  exports dev.sceneflow.runtime;
  exports dev.sceneflow.runtime.graphics;
  exports dev.sceneflow.runtime.host;
  exports dev.sceneflow.runtime.input;
  exports dev.sceneflow.runtime.node;
  exports dev.sceneflow.runtime.spi;
  exports dev.sceneflow.runtime.testing;
  exports dev.sceneflow.runtime.world;
}

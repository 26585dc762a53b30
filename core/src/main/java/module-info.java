/** Plays a flow of scenes, under any host. */
@SuppressWarnings("module") // The modules that may see the internals are compiled after this one.
module dev.sceneflow.core {
  requires transitive dev.sceneflow.model;
  requires com.fasterxml.jackson.core;
  requires static jdk.jfr;
  requires transitive org.joml;

  exports dev.sceneflow.runtime;
  exports dev.sceneflow.runtime.graphics;
  exports dev.sceneflow.runtime.host;
  exports dev.sceneflow.runtime.input;
  exports dev.sceneflow.runtime.node;
  exports dev.sceneflow.runtime.save;
  exports dev.sceneflow.runtime.spi;
  exports dev.sceneflow.runtime.tiled;
  exports dev.sceneflow.runtime.world;
  exports dev.sceneflow.runtime.internal to
      dev.sceneflow.devtools,
      dev.sceneflow.gdx,
      dev.sceneflow.runtime,
      dev.sceneflow.testing;
  exports dev.sceneflow.runtime.internal.arguments to
      dev.sceneflow.devtools,
      dev.sceneflow.testing;
  exports dev.sceneflow.runtime.internal.canvas to
      dev.sceneflow.gdx,
      dev.sceneflow.runtime,
      dev.sceneflow.testing;
  exports dev.sceneflow.runtime.internal.code to
      dev.sceneflow.devtools,
      dev.sceneflow.gdx,
      dev.sceneflow.runtime,
      dev.sceneflow.testing;
  exports dev.sceneflow.runtime.internal.content to
      dev.sceneflow.devtools;
  exports dev.sceneflow.runtime.internal.director to
      dev.sceneflow.devtools,
      dev.sceneflow.gdx,
      dev.sceneflow.testing;
  exports dev.sceneflow.runtime.internal.effects to
      dev.sceneflow.gdx,
      dev.sceneflow.runtime;
  exports dev.sceneflow.runtime.internal.events to
      dev.sceneflow.gdx;
  exports dev.sceneflow.runtime.internal.input to
      dev.sceneflow.devtools,
      dev.sceneflow.testing;
  exports dev.sceneflow.runtime.internal.places to
      dev.sceneflow.devtools;
  exports dev.sceneflow.runtime.internal.save to
      dev.sceneflow.devtools;
  exports dev.sceneflow.runtime.internal.scope to
      dev.sceneflow.devtools,
      dev.sceneflow.gdx;
  exports dev.sceneflow.runtime.internal.stack to
      dev.sceneflow.devtools;
  exports dev.sceneflow.runtime.internal.tools to
      dev.sceneflow.devtools,
      dev.sceneflow.testing;

  uses dev.sceneflow.runtime.internal.tools.DevelopmentTools;
}

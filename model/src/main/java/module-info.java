/** The immutable flow graph, its checks, the shapes of values, and definition files. */
@SuppressWarnings("module") // The modules that may see the internals are compiled after this one.
module dev.sceneflow.model {
  requires transitive dev.sceneflow.annotations;
  requires transitive org.jspecify;
  requires com.fasterxml.jackson.core;
  requires java.xml;

  exports dev.sceneflow.model;
  exports dev.sceneflow.model.checks to
      dev.sceneflow.processor,
      dev.sceneflow.testing;
  exports dev.sceneflow.model.definition to
      dev.sceneflow.core,
      dev.sceneflow.devtools,
      dev.sceneflow.processor,
      dev.sceneflow.testing;
  exports dev.sceneflow.model.internal to
      dev.sceneflow.core,
      dev.sceneflow.devtools,
      dev.sceneflow.processor,
      dev.sceneflow.runtime,
      dev.sceneflow.testing;
  exports dev.sceneflow.model.json to
      dev.sceneflow.core,
      dev.sceneflow.processor,
      dev.sceneflow.testing;
  exports dev.sceneflow.model.runs to
      dev.sceneflow.core,
      dev.sceneflow.devtools,
      dev.sceneflow.processor,
      dev.sceneflow.testing;
  exports dev.sceneflow.model.save to
      dev.sceneflow.core,
      dev.sceneflow.processor;
  exports dev.sceneflow.model.tiled to
      dev.sceneflow.core,
      dev.sceneflow.processor;
  exports dev.sceneflow.model.tiled.map to
      dev.sceneflow.core,
      dev.sceneflow.processor;
  exports dev.sceneflow.model.value to
      dev.sceneflow.core,
      dev.sceneflow.devtools,
      dev.sceneflow.processor,
      dev.sceneflow.testing;
}

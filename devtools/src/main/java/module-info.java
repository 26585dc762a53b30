/** Development mode, which the core finds as a service. It has no API. */
@SuppressWarnings("module") // The module that may see the internals is compiled after this one.
module dev.sceneflow.devtools {
  requires transitive dev.sceneflow.core;

  exports dev.sceneflow.runtime.devtools.inspector to
      dev.sceneflow.runtime;
  exports dev.sceneflow.runtime.devtools.layout to
      dev.sceneflow.runtime;

  provides dev.sceneflow.runtime.internal.tools.DevelopmentTools with
      dev.sceneflow.runtime.devtools.Toolbox;
}

module rescue {
  requires dev.sceneflow.runtime;

  exports rescue;
}

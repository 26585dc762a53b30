module menus {
  requires dev.sceneflow.runtime;

  exports menus;
}

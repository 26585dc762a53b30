module menus {
  requires transitive dev.sceneflow.runtime;

  exports menus;
}

module voyage {
  requires dev.sceneflow.runtime;
  requires menus;
  requires rescue;
}

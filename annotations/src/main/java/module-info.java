/** The annotations that declare the flow between a game's screens. */
module dev.sceneflow.annotations {
  exports dev.sceneflow.annotations;
}

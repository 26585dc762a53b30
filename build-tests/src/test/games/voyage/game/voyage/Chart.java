package voyage;

import dev.sceneflow.annotations.*;
import dev.sceneflow.runtime.world.SceneState;

/** Its places are one file, saved in each encoding. */
@Scene(entry = true, definitions = "charts")
@Transition(to = Sea.class)
record Chart(@Arg ChartDefinition place, SceneState state) {}

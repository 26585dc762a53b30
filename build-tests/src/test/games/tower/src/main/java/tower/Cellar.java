package tower;

import dev.sceneflow.annotations.*;

@Scene
@Transition(to = Lobby.class, afterMillis = 1000)
public final class Cellar {}

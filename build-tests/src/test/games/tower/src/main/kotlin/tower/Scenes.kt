package tower

import dev.sceneflow.annotations.*
import dev.sceneflow.runtime.graphics.Canvas
import dev.sceneflow.runtime.input.*
import dev.sceneflow.runtime.world.*
import game.GlobalNavigator

data class Spot(val x: Float, internal val y: Float)

/** Kotlin copies these annotations to DefaultImpls, and to each class that inherits them. */
interface Tiring {
    var steps: Int

    @OnUpdate
    fun tire() {
        steps++
    }

    @Transition(to = Lobby::class) fun tired() = steps > 1000
}

class Sleeper(override var steps: Int) : Tiring

/** Where a climb of the [Floor]s starts, by `ENTER`. */
@Scene(entry = true)
@FromAnywhere
@Transition(to = Floor::class, guard = "open")
@Transition(to = Note::class, kind = TransitionKind.PUSH, guard = "curious")
@Transition(to = Roof::class)
@Exit
internal class Lobby(private val navigator: LobbyNavigator) {
    private var answer = ""

    internal var open = false
        private set

    internal fun curious() = true

    @OnUpdate
    internal fun update(input: Input) {
        if (input.pressed(Key.SPACE)) open = true
        if (input.pressed(Key.ENTER)) navigator.toFloor(FloorDefinition.GROUND, Spot(0f, 0f))
        if (input.pressed(Key.TAB)) navigator.toNote(null, listOf("a", null)) { answer = "${it.get() + 1}" }
        if (input.pressed(Key.UP)) navigator.toRoof("windy")
    }

    @OnRender fun render(canvas: Canvas) = canvas.text(answer, 0f, 0f)
}

@Scene(definitions = "floors")
@Transition(to = Floor::class)
class Floor
@JvmOverloads
constructor(
    private val state: SceneState,
    @Arg val place: FloorDefinition,
    @Arg val at: Spot = Spot(1f, 1f),
) : Tiring {
    override var steps = 0
    private val hero = state.spawn("hero", at.x, at.y).role(Role.PLAYER)

    @OnUpdate
    fun update(input: Input) {
        if (input.pressed(Key.UP)) hero.moveTo(5f, 5f)
    }

    @OnRender fun render(canvas: Canvas) = canvas.text("$place $at", 0f, 0f)
}

@Scene
@Back(result = Int::class)
data class Note(@Arg val page: Int?, @Arg val lines: List<String?>, val navigator: NoteNavigator) {
    @OnShow fun show() = navigator.back(page ?: lines.size)
}

@Scene
class Roof(@Arg val weather: String = "calm") {
    @get:Transition(to = Cellar::class) internal val blown get() = weather == "windy"
}

@Scene(entry = true)
class Shaft(private val anywhere: GlobalNavigator) {
    @OnShow fun show() = anywhere.toLobby()
}

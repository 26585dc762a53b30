package tower

import dev.sceneflow.annotations.*

data class Gem(@Saved(was = ["size"]) val carats: Int, internal val cut: String?) {
    companion object {
        @JvmStatic @Saved.Migration(to = "cut") fun rough() = "rough"
    }
}

@Saved
@Scene(entry = true)
@Transition(to = Lobby::class, afterMillis = 60_000)
class Vault(@Arg val door: Int) {
    @Saved @JvmField var gems: List<Gem> = emptyList()
    @Saved lateinit var counts: MutableMap<String, IntArray>
}

// Each comment is a message that its line must get: the code, and some of the words.
package blunders

import dev.sceneflow.annotations.*
import kotlin.time.Duration

@Scene(initial = true) // start-with-arguments: SceneFlow uses no default values
@Exit
class Title(@Arg val level: Int = 1, navigator: TitleNavigator) {
    @OnLoad suspend fun load() {} // bad-hook: Remove suspend

    @OnShow fun show() = { println() } // bad-hook: Remove the = before its body

    @OnHide private fun hide() {} // bad-hook: Make it internal

    @Exit internal fun done(now: Boolean) = now // bad-polled-method: Title.done is polled, so it must return Boolean

    companion object {
        @OnUpdate fun update() {} // stray-annotation: outside any companion object
    }
}

@Scene(allow = [Check.UNREACHABLE]) // bad-class: Splash is an object
object Splash

@Scene(allow = [Check.UNREACHABLE]) // constructor: no value class
class Timed(@Arg val limit: Duration)

@Scene(allow = [Check.UNREACHABLE])
class Fast(val speed: Float = 1f) // bad-parameter: even with a default value

@Scene(allow = [Check.UNREACHABLE]) @Transition(to = Fast::class, guard = "redy") // missing-guard: Did you mean "ready"?
class Guarded {
    val ready = true

    @Scene(allow = [Check.UNREACHABLE]) // bad-class: Remove inner
    inner class Inner
}

abstract class Base { // stray-annotation: @OnUnload has no effect in Base, since kapt hides its function
    @OnUnload fun `say goodbye`() {}
}

@Scene // unreachable: add @Transition(to = Lost::class)
class Lost

@Saved
@Scene(allow = [Check.UNREACHABLE])
class Forgetful {
    @Saved var lives = 3 // bad-saved-field: add @JvmField
}

package tower

import dev.sceneflow.runtime.input.Key
import dev.sceneflow.runtime.save.Snapshot
import dev.sceneflow.runtime.testing.*
import game.SceneRegistry

fun main() {
    HeadlessGame.start(SceneRegistry.create()).use {
        it.play(Key.ENTER)
        it.play(Key.SPACE, Key.SPACE, Key.SPACE)
        it.play(Key.ESCAPE, Key.N)
        it.play(Key.ESCAPE, Key.Y)
    }
    HeadlessGame.start(SceneRegistry.create().startAtShaft()).use {
        it.play(Key.ENTER)
        it.play(Key.TAB)
        it.play(Key.SPACE, Key.ENTER, Key.UP)
        it.current(Floor::class.java).steps = 1000
        it.play()
        it.play(Key.UP)
    }
    val save = """{"sceneflow": 1, "stack": [{"scene": "Vault", "args": {"door": 2}, "fields": {"gems": [{"size": 3}]}}]}"""
    HeadlessGame.start(SceneRegistry.create().startFrom(Snapshot.fromJson(save))).use {
        println(it.snapshot().toJson().lines().single { line -> "gems" in line }.trim())
    }
    FlowWalk.of { SceneRegistry.create() }.withArgument(Note::class.java, "lines", listOf("a")).everyTransition()
}

private fun HeadlessGame.play(vararg keys: Key) {
    for (key in keys) {
        settle()
        press(key)
        settle()
    }
    repeat(2) {
        if (isRunning) step()
        if (isRunning) settle()
    }
    println(if (isRunning) "${stack().map { it.simpleName }} ${texts().joinToString()}".trim() else "ended")
}

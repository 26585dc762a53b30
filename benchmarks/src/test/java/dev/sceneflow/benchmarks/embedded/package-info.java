/**
 * The peers' libGDX screens, as scenes. They are test sources only so that they get a registry of
 * their own, which the games in SceneFlow's window need not load.
 */
package dev.sceneflow.benchmarks.embedded;

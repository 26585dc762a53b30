/** The scenes that the benchmarks play. */
package dev.sceneflow.benchmarks.game;

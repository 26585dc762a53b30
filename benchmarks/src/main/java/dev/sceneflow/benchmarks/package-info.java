/** Measures SceneFlow beside its peers. The method is in docs/performance.md. */
package dev.sceneflow.benchmarks;

/** The programs that SceneFlow's launch is set beside. */
package dev.sceneflow.benchmarks.peers;

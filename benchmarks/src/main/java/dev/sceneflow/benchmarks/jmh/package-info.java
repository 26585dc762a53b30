/** The work that is timed inside one JVM. */
package dev.sceneflow.benchmarks.jmh;

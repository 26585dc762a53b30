/** Runs JMH, javac and windowed programs, and lays out what they took. */
package dev.sceneflow.benchmarks.harness;

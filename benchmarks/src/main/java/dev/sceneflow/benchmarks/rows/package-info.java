/** What each row of the table compares, and its target. */
package dev.sceneflow.benchmarks.rows;

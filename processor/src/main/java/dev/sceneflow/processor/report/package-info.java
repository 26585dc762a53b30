/**
 * Writes the diagrams and the reports for CI. Start at {@link
 * dev.sceneflow.processor.report.Reports}. Nothing here knows the compiler.
 */
@NullMarked
package dev.sceneflow.processor.report;

import org.jspecify.annotations.NullMarked;

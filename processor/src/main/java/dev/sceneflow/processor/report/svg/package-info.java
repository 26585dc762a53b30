/** Draws a laid-out picture, as flow.svg and as the page flow.html. */
@NullMarked
package dev.sceneflow.processor.report.svg;

import org.jspecify.annotations.NullMarked;

/** What a diagram shows, before any format or position is chosen. */
@NullMarked
package dev.sceneflow.processor.report.picture;

import org.jspecify.annotations.NullMarked;

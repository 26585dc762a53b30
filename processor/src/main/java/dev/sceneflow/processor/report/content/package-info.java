/** What the reports tell, in the order and the words that they share. */
@NullMarked
package dev.sceneflow.processor.report.content;

import org.jspecify.annotations.NullMarked;

/** Writes a picture in the languages of tools that lay it out themselves. */
@NullMarked
package dev.sceneflow.processor.report.text;

import org.jspecify.annotations.NullMarked;

/**
 * The annotation processor. It reads scenes into specs ({@code read}, {@code spec}), writes their
 * code ({@code write}), checks the flow ({@code check}) and draws it ({@code report}). Nothing here
 * is API but the names of the two processors.
 */
@NullMarked
package dev.sceneflow.processor;

import org.jspecify.annotations.NullMarked;

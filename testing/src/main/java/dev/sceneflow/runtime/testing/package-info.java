/**
 * Tests a game with no display and no natives, under any test framework. Start at {@link
 * dev.sceneflow.runtime.testing.HeadlessGame}.
 */
@NullMarked
package dev.sceneflow.runtime.testing;

import org.jspecify.annotations.NullMarked;

/**
 * The flow. Each scene declares its ways out, and the build generates a navigator for each, and the
 * {@code SceneRegistry}. It also draws {@code target/sceneflow/flow.svg}.
 */
@NullMarked
package dev.sceneflow.sample.scenes;

import org.jspecify.annotations.NullMarked;

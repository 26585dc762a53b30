/**
 * Forage, a libGDX game: a hedgehog gathers berries in two Tiled maps. Its screens draw with
 * scene2d and a {@code SpriteBatch}, and SceneFlow leads from one to the next.
 */
package dev.sceneflow.forage;

# Only a game that loads a font file for the canvas needs gdx-freetype.
-dontwarn com.badlogic.gdx.graphics.g2d.freetype.**

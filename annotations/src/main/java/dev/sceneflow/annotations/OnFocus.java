package dev.sceneflow.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs on the game thread when the window gains or loses the focus, at once, on each loaded scene,
 * group and layer. One that loads while the window has no focus is told so then. May take a {@code
 * boolean}, which is true for a gain.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnFocus {}

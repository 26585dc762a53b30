package dev.sceneflow.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Means "save now": the window is minimised, the app goes to the background, or the game is about
 * to end with nothing having failed. Runs on the game thread, at once, on all that is loaded: the
 * scenes from the top down, then groups and layers. Takes no parameters.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnSuspend {}

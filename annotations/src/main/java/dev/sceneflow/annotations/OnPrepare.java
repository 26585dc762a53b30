package dev.sceneflow.annotations;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Runs on a worker thread before {@link OnLoad}, while frames keep coming. The thread is
 * interrupted if the game ends first. May take a {@code SceneScope} and a {@code Progress}.
 */
@Documented
@Retention(RetentionPolicy.CLASS)
@Target(ElementType.METHOD)
public @interface OnPrepare {}

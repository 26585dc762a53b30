package dev.sceneflow.model.internal;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks code that uses what Android's API level 26 lacks, and is reached only where that exists.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface BeyondAndroid {}

/** What generated code is written against. Games do not use these types by name. */
@NullMarked
package dev.sceneflow.runtime.spi;

import org.jspecify.annotations.NullMarked;

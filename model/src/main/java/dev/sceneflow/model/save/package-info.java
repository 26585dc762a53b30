/** What the compiler and the running game must agree on about saves. Not API. */
@NullMarked
package dev.sceneflow.model.save;

import org.jspecify.annotations.NullMarked;

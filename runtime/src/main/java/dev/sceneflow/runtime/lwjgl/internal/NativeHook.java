package dev.sceneflow.runtime.lwjgl.internal;

import static org.lwjgl.system.MemoryUtil.memGetAddress;
import static org.lwjgl.system.MemoryUtil.memPutAddress;

import java.lang.invoke.MethodHandles;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.Callback;
import org.lwjgl.system.CallbackI;
import org.lwjgl.system.Pointer;
import org.lwjgl.system.libffi.LibFFI;

/**
 * Java code that stands in for a C function of up to two integer or pointer arguments.
 *
 * <p>One signature serves them all, since 64-bit platforms pass such arguments in registers: an
 * unused one, and the upper half of an {@code int}, are merely garbage.
 */
@FunctionalInterface
public interface NativeHook extends CallbackI {
  Callback.Descriptor DESCRIPTOR =
      new Callback.Descriptor(
          NativeHook.class,
          MethodHandles.lookup(),
          APIUtil.apiCreateCIF(
              LibFFI.ffi_type_pointer, LibFFI.ffi_type_pointer, LibFFI.ffi_type_pointer));

  long invoke(long first, long second);

  @Override
  default Callback.Descriptor getDescriptor() {
    return DESCRIPTOR;
  }

  @Override
  default void callback(long result, long arguments) {
    long first = memGetAddress(memGetAddress(arguments));
    long second = memGetAddress(memGetAddress(arguments + Pointer.POINTER_SIZE));
    memPutAddress(result, invoke(first, second));
  }
}

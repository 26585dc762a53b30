package voyage.base;

import dev.sceneflow.annotations.*;
import java.util.function.Consumer;

/** Its hooks are hidden from the scenes' package, so their bindings need an accessor. */
public abstract class Traced {
  private final String name;
  private final Consumer<String> calls;

  protected Traced(String name, Consumer<String> calls) {
    this.name = name;
    this.calls = calls;
  }

  protected final void record(String call) {
    calls.accept(name + " " + call);
  }

  @OnLoad
  void load() {
    record("load");
  }

  @OnUnload
  void unload() {
    record("unload");
  }
}

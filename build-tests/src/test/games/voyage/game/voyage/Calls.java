package voyage;

import java.util.*;
import java.util.function.Consumer;

/** The game's one service, which records what its scenes do. */
final class Calls implements Consumer<String> {
  private final List<String> calls = Collections.synchronizedList(new ArrayList<>());

  @Override
  public void accept(String call) {
    calls.add(call);
  }

  SceneRegistry registry() {
    return SceneRegistry.create(new SceneRegistry.FakeServices().withConsumer(this));
  }

  /** Checks what was recorded since the last check. */
  void were(String... expected) {
    expect(calls, List.of(expected));
    forget();
  }

  void forget() {
    calls.clear();
  }

  static void expect(Object actual, Object expected) {
    if (!expected.equals(actual)) {
      throw new AssertionError("Expected " + expected + " but was " + actual);
    }
  }
}

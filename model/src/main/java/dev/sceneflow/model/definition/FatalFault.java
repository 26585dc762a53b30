package dev.sceneflow.model.definition;

/** A fault after which the rest of the file cannot be read. */
final class FatalFault extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Fault fault;

  FatalFault(Fault.Kind kind, Position position, String message) {
    super(message);
    fault = new Fault(kind, position, message);
  }

  Fault fault() {
    return fault;
  }
}

package dev.sceneflow.model.json;

/** A fault after which the rest of the file cannot be read. */
public final class FatalFault extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Fault fault;

  public FatalFault(Fault.Kind kind, Position position, String message) {
    this(new Fault(kind, position, message));
  }

  public FatalFault(Fault fault) {
    super(fault.message());
    this.fault = fault;
  }

  public Fault fault() {
    return fault;
  }
}

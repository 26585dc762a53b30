package dev.sceneflow.processor.spec;

import com.squareup.javapoet.TypeName;
import java.util.List;

/** The kinds of hook, in the order of a visit, each with the parameters that it offers. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable, which their type cannot say.
public enum HookKind {
  PREPARE(
      "OnPrepare",
      "prepare",
      new Offer(RuntimeTypes.SCENE_SCOPE, "scope"),
      new Offer(RuntimeTypes.PROGRESS, "progress")),
  LOAD("OnLoad", "load", new Offer(RuntimeTypes.SCENE_SCOPE, "visit.scope()")),
  RESIZE("OnResize", "resize", new Offer(RuntimeTypes.SIZE, "size")),
  SHOW("OnShow", "show", new Offer(RuntimeTypes.ARRIVAL, "arrival")),
  INPUT(
      "OnInput",
      "input",
      new Offer(RuntimeTypes.INPUT_EVENT, "event"),
      new Offer(RuntimeTypes.INPUT, "input")),
  FIXED_UPDATE(
      "OnFixedUpdate",
      "fixedUpdate",
      new Offer(TypeName.FLOAT, "seconds"),
      new Offer(RuntimeTypes.INPUT, "input")),
  UPDATE(
      "OnUpdate",
      "update",
      new Offer(TypeName.FLOAT, "seconds"),
      new Offer(RuntimeTypes.INPUT, "input"),
      new Offer(RuntimeTypes.LOADING, "loading")),
  RENDER(
      "OnRender",
      "render",
      new Offer(RuntimeTypes.CANVAS, "canvas"),
      new Offer(TypeName.FLOAT, "interpolation"),
      new Offer(RuntimeTypes.LOADING, "loading")),
  CLOSE_REQUEST("OnCloseRequest", "closeRequest", new Offer(RuntimeTypes.CLOSE_REQUEST, "request")),
  HIDE("OnHide", "hide"),
  UNLOAD("OnUnload", "unload");

  private final String annotation;
  private final String bindingMethod;
  private final List<Offer> offers;

  HookKind(String annotation, String bindingMethod, Offer... offers) {
    this.annotation = annotation;
    this.bindingMethod = bindingMethod;
    this.offers = List.of(offers);
  }

  /** The annotation's simple name. */
  public String annotation() {
    return annotation;
  }

  /** The method of a binding that calls hooks of this kind. */
  public String bindingMethod() {
    return bindingMethod;
  }

  /** What a hook may take. */
  public List<Offer> offers() {
    return offers;
  }

  /** Whether a subclass's hook runs before the one that it inherits. */
  public boolean runsBaseLast() {
    return this == HIDE || this == UNLOAD;
  }

  /**
   * A parameter that a hook may take.
   *
   * @param value the expression for it in the binding's method
   */
  public record Offer(TypeName type, String value) {}
}

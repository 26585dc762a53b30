package dev.sceneflow.processor.spec;

import com.squareup.javapoet.TypeName;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The kinds of hook, in the order of a visit, each with the parameters that it offers. */
@SuppressWarnings("ImmutableEnumChecker") // The lists are immutable, which their type cannot say.
public enum HookKind {
  PREPARE(
      "OnPrepare",
      new Offer(RuntimeTypes.SCENE_SCOPE, "scope"),
      new Offer(RuntimeTypes.PROGRESS, "progress")),
  LOAD("OnLoad", new Offer(RuntimeTypes.SCENE_SCOPE, "visit.scope()")),
  RESIZE("OnResize", new Offer(RuntimeTypes.SIZE, "size")),
  SHOW("OnShow", new Offer(RuntimeTypes.ARRIVAL, "arrival")),
  INPUT(
      "OnInput",
      new Offer(RuntimeTypes.INPUT_EVENT, "event"),
      new Offer(RuntimeTypes.INPUT, "input")),
  FIXED_UPDATE(
      "OnFixedUpdate",
      new Offer(TypeName.FLOAT, "seconds"),
      new Offer(RuntimeTypes.INPUT, "input")),
  UPDATE(
      "OnUpdate",
      new Offer(TypeName.FLOAT, "seconds"),
      new Offer(RuntimeTypes.INPUT, "input"),
      new Offer(RuntimeTypes.LOADING, "loading")),
  RENDER(
      "OnRender",
      new Offer(RuntimeTypes.CANVAS, "canvas"),
      new Offer(TypeName.FLOAT, "interpolation"),
      new Offer(RuntimeTypes.LOADING, "loading")),
  CLOSE_REQUEST("OnCloseRequest", new Offer(RuntimeTypes.CLOSE_REQUEST, "request")),
  FOCUS("OnFocus", new Offer(TypeName.BOOLEAN, "focused")),
  SUSPEND("OnSuspend"),
  RESUME("OnResume"),
  HIDE("OnHide"),
  UNLOAD("OnUnload");

  private final String annotation;

  private final List<Offer> offers;

  HookKind(String annotation, Offer... offers) {
    this.annotation = annotation;

    this.offers = List.of(offers);
  }

  public String annotation() {
    return annotation;
  }

  /** The method of a binding that calls hooks of this kind: {@code load} for {@code OnLoad}. */
  public String bindingMethod() {
    return Character.toLowerCase(annotation.charAt(2)) + annotation.substring(3);
  }

  public List<Offer> offers() {
    return offers;
  }

  public @Nullable Offer offerOf(@Nullable TypeName type) {
    return offers.stream().filter(offer -> offer.type().equals(type)).findFirst().orElse(null);
  }

  /** Whether a subclass's hook runs before the one that it inherits. */
  public boolean runsBaseLast() {
    return this == SUSPEND || this == HIDE || this == UNLOAD;
  }

  /**
   * A parameter that a hook may take.
   *
   * @param value the expression for it in the binding's method
   */
  public record Offer(TypeName type, String value) {}
}

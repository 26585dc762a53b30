package dev.sceneflow.runtime.internal.code;

/**
 * An occasion on which a game's code is called.
 *
 * @param name completes "Level threw in ..."
 */
public record Hook(String name) {
  public static final Hook CONTENT = new Hook("the loading of its definition");
  public static final Hook CONSTRUCTOR = new Hook("its constructor");
  public static final Hook PREPARE = new Hook("@OnPrepare");
  public static final Hook LOAD = new Hook("@OnLoad");
  public static final Hook RESIZE = new Hook("@OnResize");
  public static final Hook SHOW = new Hook("@OnShow");

  /** All routing of input, in which an action's {@code equals} and {@code hashCode} are called. */
  public static final Hook ROUTING = new Hook("an action of its controls");

  public static final Hook INPUT = new Hook("@OnInput");
  public static final Hook NODES = new Hook("a node's handler");
  public static final Hook JOBS = new Hook("a timer or background task");
  public static final Hook TASK = new Hook("a background task");
  public static final Hook FIXED_UPDATE = new Hook("@OnFixedUpdate");
  public static final Hook UPDATE = new Hook("@OnUpdate");
  public static final Hook TRIGGERS = new Hook("a trigger");
  public static final Hook RENDER = new Hook("@OnRender");
  public static final Hook CLOSE_REQUEST = new Hook("@OnCloseRequest");
  public static final Hook FOCUS = new Hook("@OnFocus");
  public static final Hook SUSPEND = new Hook("@OnSuspend");
  public static final Hook RESUME = new Hook("@OnResume");
  public static final Hook HIDE = new Hook("@OnHide");
  public static final Hook UNLOAD = new Hook("@OnUnload");
  public static final Hook SCOPE = new Hook("the closing of its scope");
  public static final Hook EQUALS = new Hook("the equals() of an argument");
  public static final Hook EFFECTS = new Hook("the condition of withoutEffectsWhen");
  public static final Hook INDICATOR = new Hook("the loading indicator");
  public static final Hook FRAME = new Hook("a frame");

  /** Whether it runs on a worker, and not on the game thread. */
  public boolean isOnWorker() {
    return equals(PREPARE) || equals(TASK);
  }
}

package dev.sceneflow.runtime.support;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.Arrival;
import dev.sceneflow.runtime.CloseRequest;
import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.Progress;
import dev.sceneflow.runtime.SceneScope;
import dev.sceneflow.runtime.Size;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.spi.Parameter;
import dev.sceneflow.runtime.spi.SceneBinding;
import dev.sceneflow.runtime.spi.Visit;
import java.net.URL;
import java.util.List;

/** Stands in for a scene's generated binding. */
final class PuppetBinding<S extends Puppet> extends SceneBinding<S> {
  private final Script script;
  private final List<Parameter> parameters;

  PuppetBinding(
      Class<S> type,
      SceneInfo info,
      List<TransitionInfo> transitions,
      List<Parameter> parameters,
      Script script) {
    super(type, info, transitions.toArray(new TransitionInfo[0]));
    this.script = script;
    this.parameters = parameters;
  }

  static <P extends Puppet> P make(Class<P> type, Visit visit, Script script) throws Throwable {
    P puppet = type.getConstructor().newInstance();
    puppet.visit = visit;
    script.run(puppet, "new");
    return puppet;
  }

  @Override
  public S create(Visit visit) throws Throwable {
    return make(type(), visit, script);
  }

  @Override
  public URL resource(String path) {
    return script.resources.apply(path);
  }

  @Override
  public List<Parameter> parameters() {
    return parameters;
  }

  @Override
  public boolean prepares() {
    return script.has(type().getSimpleName() + ".prepare");
  }

  @Override
  public void prepare(S scene, SceneScope scope, Progress progress) throws Throwable {
    scene.progress = progress;
    script.run(scene, "prepare");
  }

  @Override
  public void load(S scene, Visit visit) throws Throwable {
    script.run(scene, "load");
  }

  @Override
  public void resize(S scene, Size size) throws Throwable {
    scene.size = size;
    script.run(scene, "resize");
  }

  @Override
  public void show(S scene, Arrival arrival) throws Throwable {
    scene.arrival = arrival;
    script.run(scene, "show");
  }

  @Override
  public void input(S scene, InputEvent event, Input input) throws Throwable {
    scene.event = event;
    scene.input = input;
    script.run(scene, "input");
  }

  @Override
  public void fixedUpdate(S scene, float seconds, Input input) throws Throwable {
    scene.seconds = seconds;
    scene.input = input;
    script.run(scene, "fixedUpdate");
  }

  @Override
  public void update(S scene, float seconds, Input input, Loading loading) throws Throwable {
    scene.seconds = seconds;
    scene.input = input;
    scene.loading = loading;
    script.run(scene, "update");
  }

  @Override
  public void render(S scene, Canvas canvas, float interpolation, Loading loading)
      throws Throwable {
    scene.canvas = canvas;
    scene.interpolation = interpolation;
    script.run(scene, "render");
  }

  @Override
  public void closeRequest(S scene, CloseRequest request) throws Throwable {
    scene.closeRequest = request;
    script.run(scene, "closeRequest");
  }

  @Override
  public void focus(S scene, boolean focused) throws Throwable {
    scene.focused = focused;
    script.runIfScripted(scene, "focus");
  }

  @Override
  public void suspend(S scene) throws Throwable {
    script.runIfScripted(scene, "suspend");
  }

  @Override
  public void resume(S scene) throws Throwable {
    script.runIfScripted(scene, "resume");
  }

  @Override
  public void hide(S scene) throws Throwable {
    script.run(scene, "hide");
  }

  @Override
  public void unload(S scene) throws Throwable {
    script.run(scene, "unload");
  }

  @Override
  public boolean test(S scene, String method) throws Throwable {
    return script.test(scene, method);
  }
}

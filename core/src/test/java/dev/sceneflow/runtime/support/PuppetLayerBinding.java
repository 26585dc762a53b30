package dev.sceneflow.runtime.support;

import dev.sceneflow.model.LayerInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.runtime.CloseRequest;
import dev.sceneflow.runtime.Loading;
import dev.sceneflow.runtime.Size;
import dev.sceneflow.runtime.graphics.Canvas;
import dev.sceneflow.runtime.input.Input;
import dev.sceneflow.runtime.input.InputEvent;
import dev.sceneflow.runtime.spi.LayerBinding;
import dev.sceneflow.runtime.spi.Visit;
import java.net.URL;
import java.util.List;

/** Stands in for a layer's generated binding, with the hooks that a scene's has. */
final class PuppetLayerBinding<L extends Puppet> extends LayerBinding<L> {
  private final PuppetBinding<L> hooks;

  PuppetLayerBinding(Class<L> type, LayerInfo info, Script script) {
    super(type, info);
    hooks =
        new PuppetBinding<>(
            type, SceneInfo.named(info.name()).build(), List.of(), List.of(), script);
  }

  @Override
  public L create(Visit visit) throws Throwable {
    return hooks.create(visit);
  }

  @Override
  public URL resource(String path) {
    return hooks.resource(path);
  }

  @Override
  public void load(L layer, Visit visit) throws Throwable {
    hooks.load(layer, visit);
  }

  @Override
  public void resize(L layer, Size size) throws Throwable {
    hooks.resize(layer, size);
  }

  @Override
  public void input(L layer, InputEvent event, Input input) throws Throwable {
    hooks.input(layer, event, input);
  }

  @Override
  public void fixedUpdate(L layer, float seconds, Input input) throws Throwable {
    hooks.fixedUpdate(layer, seconds, input);
  }

  @Override
  public void update(L layer, float seconds, Input input, Loading loading) throws Throwable {
    hooks.update(layer, seconds, input, loading);
  }

  @Override
  public void render(L layer, Canvas canvas, float interpolation, Loading loading)
      throws Throwable {
    hooks.render(layer, canvas, interpolation, loading);
  }

  @Override
  public void closeRequest(L layer, CloseRequest request) throws Throwable {
    hooks.closeRequest(layer, request);
  }

  @Override
  public void focus(L layer, boolean focused) throws Throwable {
    hooks.focus(layer, focused);
  }

  @Override
  public void suspend(L layer) throws Throwable {
    hooks.suspend(layer);
  }

  @Override
  public void resume(L layer) throws Throwable {
    hooks.resume(layer);
  }

  @Override
  public void unload(L layer) throws Throwable {
    hooks.unload(layer);
  }
}

package dev.sceneflow.runtime.support;

import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.LayerInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.spi.GlobalRequests;
import dev.sceneflow.runtime.spi.GroupBinding;
import dev.sceneflow.runtime.spi.LayerBinding;
import dev.sceneflow.runtime.spi.Parameter;
import dev.sceneflow.runtime.spi.Registry;
import dev.sceneflow.runtime.spi.Visit;
import dev.sceneflow.runtime.spi.Wiring;
import java.net.URL;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A flow of puppets, declared in code since the processor is built after the runtime. A transition
 * is named {@code to<Target>}, as the processor would.
 */
public final class TestFlow implements Registry {
  public final Script script = new Script();
  public final GlobalRequests global = new GlobalRequests();
  private final Map<Class<? extends Puppet>, SceneInfo.Builder> scenes = new LinkedHashMap<>();
  private final Map<Class<?>, List<Parameter>> parameters = new HashMap<>();
  private final List<TransitionInfo.Builder> transitions = new ArrayList<>();
  private final List<GroupBinding<?>> groups = new ArrayList<>();
  private final List<LayerBinding<?>> layers = new ArrayList<>();

  /** The flow starts at {@link Puppet.Title}. */
  public TestFlow() {
    scene(Puppet.Title.class).initial();
  }

  public SceneInfo.Builder scene(Class<? extends Puppet> type) {
    return scenes.computeIfAbsent(type, unused -> SceneInfo.named(type.getCanonicalName()));
  }

  public void parameters(Class<? extends Puppet> type, Parameter... declared) {
    parameters.put(type, List.of(declared));
    scene(type)
        .arguments(
            Stream.of(declared)
                .map(each -> new SceneInfo.Argument(each.name(), each.type().getCanonicalName()))
                .toArray(SceneInfo.Argument[]::new));
  }

  public TransitionInfo.Builder replace(Class<? extends Puppet> from, Class<? extends Puppet> to) {
    return add(TransitionInfo.replace(name(from), "to" + to.getSimpleName(), name(to)));
  }

  public TransitionInfo.Builder push(Class<? extends Puppet> from, Class<? extends Puppet> to) {
    return add(TransitionInfo.push(name(from), "to" + to.getSimpleName(), name(to)));
  }

  public TransitionInfo.Builder reset(Class<? extends Puppet> from, Class<? extends Puppet> to) {
    return add(TransitionInfo.reset(name(from), "to" + to.getSimpleName(), name(to)));
  }

  public TransitionInfo.Builder back(Class<? extends Puppet> from) {
    return add(TransitionInfo.back(name(from), "back"));
  }

  public TransitionInfo.Builder exit(Class<? extends Puppet> from) {
    return add(TransitionInfo.exit(name(from), "exit"));
  }

  public void globalPush(Class<? extends Puppet> to) {
    add(TransitionInfo.globalPush("to" + to.getSimpleName(), name(to)));
  }

  public void globalReset(Class<? extends Puppet> to) {
    add(TransitionInfo.globalReset("to" + to.getSimpleName(), name(to)));
  }

  public TransitionInfo.Builder add(TransitionInfo.Builder transition) {
    transitions.add(transition);
    return transition;
  }

  /** Adds the scene if it is new, and returns its name in the table. */
  public String name(Class<? extends Puppet> type) {
    return scene(type).build().name();
  }

  public <G extends Puppet> void group(Class<G> type, GroupInfo info) {
    groups.add(
        new GroupBinding<>(type, info) {
          @Override
          public G create(Visit visit) throws Throwable {
            return PuppetBinding.make(type, visit, script);
          }

          @Override
          public URL resource(String path) {
            return Puppet.class.getResource("/" + path);
          }

          @Override
          public void load(G group, Visit visit) throws Throwable {
            script.run(group, "load");
          }

          @Override
          public void unload(G group) throws Throwable {
            script.run(group, "unload");
          }

          @Override
          public void suspend(G group) throws Throwable {
            script.runIfScripted(group, "suspend");
          }

          @Override
          public void resume(G group) throws Throwable {
            script.runIfScripted(group, "resume");
          }

          @Override
          public boolean test(G group, String method) throws Throwable {
            return script.test(group, method);
          }
        });
  }

  public void layer(Class<? extends Puppet> type, UnaryOperator<LayerInfo> declare) {
    layers.add(
        new PuppetLayerBinding<>(
            type, declare.apply(LayerInfo.named(type.getCanonicalName())), script));
  }

  @Override
  public Wiring wiring() {
    List<TransitionInfo> all = transitions.stream().map(TransitionInfo.Builder::build).toList();
    Wiring.Builder wiring = Wiring.builder(global);
    scenes.forEach(
        (type, info) -> {
          List<TransitionInfo> own =
              all.stream()
                  .filter(each -> each.from().equals(Optional.of(type.getCanonicalName())))
                  .toList();
          wiring.scene(
              new PuppetBinding<>(
                  type, info.build(), own, parameters.getOrDefault(type, List.of()), script));
        });
    groups.forEach(wiring::group);
    layers.forEach(wiring::layer);
    all.stream().filter(TransitionInfo::isGlobal).forEach(wiring::global);
    return wiring.build();
  }
}

package dev.sceneflow.processor.check;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.Dependency;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.RegistryLocation;
import dev.sceneflow.processor.spec.SceneSpec;
import dev.sceneflow.processor.spec.TransitionSpec;
import dev.sceneflow.processor.spec.UserType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The rules about declarations that no one class can be checked against. */
public final class GameRules {
  private final FlowSpec flow;
  private final List<Diagnostic> mistakes = new ArrayList<>();

  private GameRules(FlowSpec flow) {
    this.flow = flow;
  }

  /** Checks a game whose registry is at {@code home}, or a library if there is none. */
  public static List<Diagnostic> check(FlowSpec flow, @Nullable RegistryLocation home) {
    GameRules rules = new GameRules(flow);
    rules.atMostOne(SceneInfo::failure, Mistake.TWO_FAILURE);
    rules.mistakes.addAll(Renewals.check(flow));
    if (home != null) {
      rules.exactlyOneInitial();
      flow.classes().forEach(spec -> rules.checkReach(spec, home));
      for (TransitionSpec global : flow.globals()) {
        for (UserType type : global.types()) {
          rules.checkVisible(
              type, "The " + home.globalNavigator().simpleName(), global.site(), home);
        }
      }
    }
    return rules.mistakes;
  }

  private void exactlyOneInitial() {
    int initial = atMostOne(SceneInfo::initial, Mistake.TWO_INITIAL);
    if (initial == 0) {
      mistakes.add(Mistake.NO_INITIAL.at(flow.ownScenes().get(0).type().site()));
    }
    if (initial != 1) {
      flow.markIncomplete();
    }
  }

  /** Blames each of the rivals, since one may be in a library, where no message can go. */
  private int atMostOne(Predicate<SceneInfo> role, Mistake mistake) {
    List<SceneSpec> rivals =
        flow.scenes().stream().filter(scene -> role.test(scene.info())).toList();
    for (int i = 0; i < rivals.size() && rivals.size() > 1; i++) {
      SceneSpec scene = rivals.get(i);
      mistakes.add(
          mistake.at(scene.type().site(), scene.name(), rivals.get(i == 0 ? 1 : 0).name()));
    }
    return rivals.size();
  }

  private void checkReach(ClassSpec spec, RegistryLocation home) {
    String registry = "The " + home.registry().simpleName();
    if (spec.type().packageName().isEmpty()) {
      checkVisible(UserType.ofPublic(spec.type()), registry, spec.site(), home);
      return;
    }
    for (Dependency dependency : spec.supplied()) {
      checkVisible(dependency.type(), registry, dependency.site(), home);
      if (dependency.source() == Dependency.Source.GLOBAL_NAVIGATOR
          && flow.scenes().stream().allMatch(scene -> scene.global() == null)) {
        mistakes.add(Mistake.NO_GLOBALS.at(dependency.site(), spec.type().simpleName()));
      }
    }
  }

  private void checkVisible(UserType type, String user, Site site, RegistryLocation home) {
    if (!type.isVisibleFrom(home.packageName())) {
      String from =
          home.packageName().isEmpty()
              ? "the unnamed package"
              : "the package " + home.packageName();
      mistakes.add(Mistake.HIDDEN_TYPE.at(site, user, type.name(), from));
    }
  }
}

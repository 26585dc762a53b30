package dev.sceneflow.runtime.support;

import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.runtime.FlowListener;
import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.SceneFailure;
import java.util.ArrayList;
import java.util.List;

/** Lists what a listener hears. */
public final class Heard implements FlowListener {
  public final List<String> transitions = new ArrayList<>();
  public final List<String> refusals = new ArrayList<>();
  public final List<SceneFailure> failures = new ArrayList<>();

  @Override
  public void onTransition(TransitionInfo transition) {
    transitions.add(transition.toString());
  }

  @Override
  public void onRefusal(TransitionInfo transition, Outcome outcome) {
    refusals.add(transition + " " + outcome);
  }

  @Override
  public void onFailure(SceneFailure failure) {
    failures.add(failure);
  }
}

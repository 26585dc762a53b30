package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.runtime.Outcome;
import dev.sceneflow.runtime.internal.content.SceneContent;
import java.util.ArrayList;
import java.util.List;

/** Notes each request, and answers as told. */
final class RecordingSink implements SceneContent.Requester {
  final List<String> requests = new ArrayList<>();
  Outcome answer = Outcome.ACCEPTED;

  @Override
  public Outcome request(String transition, Object... arguments) {
    requests.add(transition + " " + answer);
    return answer;
  }

  @Override
  public boolean wouldAccept(String transition) {
    return answer == Outcome.ACCEPTED;
  }
}

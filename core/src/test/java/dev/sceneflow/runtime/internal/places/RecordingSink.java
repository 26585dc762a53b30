package dev.sceneflow.runtime.internal.places;

import dev.sceneflow.runtime.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Notes each request, and answers as told. */
final class RecordingSink implements TriggerSink {
  final List<String> requests = new ArrayList<>();
  Outcome answer = Outcome.ACCEPTED;

  @Override
  public Outcome request(String transition, Map<String, String> arguments) {
    requests.add(transition + " " + answer);
    return answer;
  }

  @Override
  public boolean wouldAccept(String transition) {
    return answer == Outcome.ACCEPTED;
  }
}

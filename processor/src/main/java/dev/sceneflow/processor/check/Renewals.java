package dev.sceneflow.processor.check;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.model.TransitionTable;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.TransitionSpec;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Finds the transitions that would renew a group while a scene beneath still holds it. */
final class Renewals {
  private Renewals() {}

  static List<Diagnostic> check(FlowSpec flow) {
    List<TransitionSpec> renewing =
        flow.transitions().stream()
            .filter(way -> way.info().renew().isPresent() && way.info().kind() != Kind.RESET)
            .toList();
    if (renewing.isEmpty()) {
      return List.of();
    }
    TransitionTable table = flow.table();
    Map<String, Map<String, String>> beneathByGroup = new HashMap<>();
    Map<Site, Diagnostic> mistakes = new LinkedHashMap<>();
    for (TransitionSpec way : renewing) {
      String group = way.info().renew().orElseThrow();
      String from = way.info().from().orElseThrow();
      String member =
          way.info().kind() == Kind.PUSH && isIn(table, from, group)
              ? from
              : beneathByGroup
                  .computeIfAbsent(group, unused -> membersBeneath(table, group))
                  .get(from);
      if (member != null) {
        mistakes.putIfAbsent(
            way.site(),
            Mistake.RENEW_IN_USE.at(
                way.site(), way.info(), Names.simple(group), Names.simple(member)));
      }
    }
    return List.copyOf(mistakes.values());
  }

  /** For each scene that can stand above a member of the group, such a member. */
  private static Map<String, String> membersBeneath(TransitionTable table, String group) {
    Map<String, String> beneath = new HashMap<>();
    Queue<String> queue = new ArrayDeque<>();
    BiConsumer<TransitionInfo, String> cover =
        (way, member) ->
            way.to().filter(to -> beneath.putIfAbsent(to, member) == null).ifPresent(queue::add);
    for (SceneInfo scene : table.scenes()) {
      if (isIn(table, scene.name(), group)) {
        Stream.concat(
                table.from(scene.name()).stream(),
                table.globals().stream()
                    .filter(global -> !global.to().orElseThrow().equals(scene.name())))
            .filter(way -> way.kind() == Kind.PUSH)
            .forEach(push -> cover.accept(push, scene.name()));
      }
    }
    while (!queue.isEmpty()) {
      String above = queue.remove();
      table.from(above).stream()
          .filter(way -> way.kind() != Kind.RESET)
          .forEach(way -> cover.accept(way, requireNonNull(beneath.get(above))));
    }
    return beneath;
  }

  private static boolean isIn(TransitionTable table, String scene, String group) {
    return table.groupsAround(scene).stream().anyMatch(around -> around.name().equals(group));
  }
}

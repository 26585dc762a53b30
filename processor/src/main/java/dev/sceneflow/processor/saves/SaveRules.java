package dev.sceneflow.processor.saves;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.ClassSpec;
import dev.sceneflow.processor.spec.FlowSpec;
import dev.sceneflow.processor.spec.SavedSpec;
import dev.sceneflow.processor.spec.TransitionSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules without which a snapshot would silently lose something. */
public final class SaveRules {
  private final SavedGame game;
  private final List<Diagnostic> mistakes = new ArrayList<>();

  private SaveRules(SavedGame game) {
    this.game = game;
  }

  public static List<Diagnostic> check(FlowSpec flow) {
    if (flow.classes().stream().allMatch(spec -> spec.saved() == null)) {
      return List.of();
    }
    SaveRules rules = new SaveRules(new SavedGame(flow, flow.table()));
    rules.checkIds();
    rules.checkGroups();
    rules.checkPushes();
    return rules.mistakes;
  }

  private void checkIds() {
    Map<String, ClassSpec> claims = new HashMap<>();
    for (ClassSpec spec : game.classes()) {
      SavedSpec saved = SavedGame.saved(spec);
      for (String id :
          Stream.concat(Stream.of(saved.id()), saved.was().stream()).distinct().toList()) {
        ClassSpec rival = claims.putIfAbsent(id, spec);
        if (rival != null) {
          Site site = SavedGame.saved(spec.external() ? rival : spec).site();
          mistakes.add(
              Mistake.SAVED_ID_CLASH.at(site, Spelling.quote(id), rival.name(), spec.name()));
        }
      }
    }
  }

  /** One message for each group, however many members it has. */
  private void checkGroups() {
    Map<String, String> members = new TreeMap<>();
    game.table
        .scenes()
        .forEach(scene -> scene.group().ifPresent(group -> note(members, scene.name(), group)));
    game.table
        .layers()
        .forEach(layer -> layer.group().ifPresent(group -> note(members, layer.name(), group)));
    game.table
        .groups()
        .forEach(inner -> inner.parent().ifPresent(group -> note(members, inner.name(), group)));
    members.forEach(
        (group, member) ->
            mistakes.add(
                Mistake.UNSAVED_GROUP.at(
                    siteOf(member), Names.simple(member), Names.simple(group))));
  }

  private void note(Map<String, String> members, String member, String group) {
    if (isSaved(member) && !isSaved(group)) {
      members.putIfAbsent(group, member);
    }
  }

  private void checkPushes() {
    Map<TransitionInfo, TransitionSpec> specs = new HashMap<>();
    game.flow.transitions().forEach(way -> specs.put(way.info(), way));
    Set<String> loadingScreens =
        game.table.transitions().stream()
            .flatMap(way -> way.via().stream())
            .collect(Collectors.toSet());
    Map<Site, Diagnostic> bySite = new LinkedHashMap<>();
    for (SceneInfo lower : game.table.scenes()) {
      for (TransitionInfo push :
          loadingScreens.contains(lower.name())
              ? List.<TransitionInfo>of()
              : game.stacks.pushesOnto(lower.name())) {
        TransitionSpec spec = requireNonNull(specs.get(push));
        String upper =
            game.stacks.placedBy(push).stream()
                .filter(this::isSaved)
                .findFirst()
                .map(Names::simple)
                .orElse(null);
        if (upper != null && !isSaved(lower.name())) {
          bySite.putIfAbsent(
              spec.site(),
              Mistake.UNSAVED_BENEATH.at(spec.site(), upper, lower.simpleName(), push));
        } else if (upper != null && spec.result() != null) {
          Mistake mistake = push.isGlobal() ? Mistake.GLOBAL_SAVED_RESULT : Mistake.RESULT_LAMBDA;
          bySite.putIfAbsent(
              spec.site(),
              mistake.at(spec.site(), push, upper, Names.simple(spec.result().name().toString())));
        }
      }
    }
    mistakes.addAll(bySite.values());
  }

  private boolean isSaved(String name) {
    return game.named(name).isPresent();
  }

  private Site siteOf(String saved) {
    return SavedGame.saved(game.named(saved).orElseThrow()).site();
  }
}

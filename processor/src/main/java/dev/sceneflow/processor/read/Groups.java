package dev.sceneflow.processor.read;

import static java.util.Objects.requireNonNull;

import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.ClassKind;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Follows {@code group} and {@code parent} outwards. */
final class Groups {
  private Groups() {}

  /**
   * The groups around a scene, a group or a layer, innermost first. Only its own mistakes are
   * noted.
   */
  static List<TypeElement> enclosing(TypeElement member, ReadLog log) {
    List<TypeElement> groups = new ArrayList<>();
    TypeElement group = around(member, log);
    while (group != null && !groups.contains(group)) {
      if (group.equals(member)) {
        log.add(
            Mistake.GROUP_CYCLE.at(
                Site.of(member).annotation("SceneGroup", 0), member.getSimpleName()));
        log.loseTransition();
        return List.of();
      }
      groups.add(group);
      log.refer(group);
      ReadLog outer = new ReadLog();
      group = around(group, outer);
      if (outer.isWaiting()) {
        log.await();
      }
    }
    return groups;
  }

  private static @Nullable TypeElement around(TypeElement member, ReadLog log) {
    ClassKind kind = ClassKind.of(member);
    String annotation = kind.annotation();
    Mirror mirror = requireNonNull(Mirror.find(member, annotation));
    Site site = Site.of(member).annotation(annotation, 0);
    if (!mirror.isResolved()) {
      log.await(
          Mistake.UNRESOLVED_TYPE.at(site, "The @" + annotation + " of " + member.getSimpleName()));
      log.loseTransition();
    }
    TypeMirror named = mirror.type(kind.groupMember());
    TypeElement group = UserTypes.annotated(named, "SceneGroup");
    if (named != null && group == null) {
      log.add(Mistake.NOT_A_GROUP.at(site, member.getSimpleName(), named));
      log.loseTransition();
    }
    return group;
  }
}

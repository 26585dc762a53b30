package dev.sceneflow.processor.spec;

import dev.sceneflow.processor.compiler.Mirror;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;

/** The kinds of class that SceneFlow constructs and calls. */
public enum ClassKind {
  SCENE("Scene", "group"),
  GROUP("SceneGroup", "parent"),
  LAYER("SceneLayer", "group");

  private final String annotation;
  private final String groupMember;

  ClassKind(String annotation, String groupMember) {
    this.annotation = annotation;
    this.groupMember = groupMember;
  }

  /** The kinds that a class claims to be, of which it may be only one. */
  public static List<ClassKind> claimedBy(TypeElement type) {
    return Stream.of(values()).filter(kind -> Mirror.isOn(type, kind.annotation)).toList();
  }

  /** The kind of a class that is known to have one. */
  public static ClassKind of(TypeElement type) {
    return claimedBy(type).get(0);
  }

  public String annotation() {
    return annotation;
  }

  /** The member of its annotation that names the group around it. */
  public String groupMember() {
    return groupMember;
  }

  /** As messages and generated code call it. */
  public String noun() {
    return name().toLowerCase(Locale.ROOT);
  }

  public boolean mayHave(HookKind hook) {
    return switch (hook) {
      case LOAD, FOCUS, SUSPEND, RESUME, UNLOAD -> true;
      case RESIZE, INPUT, FIXED_UPDATE, UPDATE, RENDER, CLOSE_REQUEST -> this != GROUP;
      case PREPARE, SHOW, HIDE -> this == SCENE;
    };
  }
}

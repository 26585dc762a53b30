package dev.sceneflow.processor.read;

import com.squareup.javapoet.TypeName;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.spec.UserType;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * Says what the binding of a saved class can name and call, and gathers the warnings that this
 * raises.
 */
final class SavedAccess {
  private final CompilerEnv env;
  private final UserTypes userTypes;
  private final String home;
  private final ReadLog log;

  SavedAccess(CompilerEnv env, UserTypes userTypes, TypeElement saved, ReadLog log) {
    this.env = env;
    this.userTypes = userTypes;
    this.home = env.packageOf(saved);
    this.log = log;
  }

  /** Null after a mistake. */
  @Nullable TypeName name(TypeMirror type, SavedUse use) {
    UserType read = userTypes.read(type, use.subject(), use.site(), log);
    if (read == null) {
      return null;
    }
    if (!read.isVisibleFrom(home)) {
      log.add(
          Mistake.HIDDEN_TYPE.at(use.site(), use.subject(), read.name(), "the package " + home));
      return null;
    }
    log.lints().addAll(read.lints());
    return read.name();
  }

  /** Whether the binding may use a field, a method or a constructor. */
  boolean call(Element member) {
    log.lints().addAll(userTypes.deprecationOf(member));
    return member.getModifiers().contains(Modifier.PUBLIC)
        || (!member.getModifiers().contains(Modifier.PRIVATE)
            && env.packageOf(member).equals(home));
  }
}

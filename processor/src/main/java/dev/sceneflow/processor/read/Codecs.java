package dev.sceneflow.processor.read;

import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Mistake;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Finds the codec that a declaration, or a type itself, names for a type. */
final class Codecs {
  private static final String CODEC = Mirror.PACKAGE + "Saved.Codec";

  private final CompilerEnv env;
  private final SavedAccess access;
  private final ReadLog log;

  Codecs(CompilerEnv env, SavedAccess access, ReadLog log) {
    this.env = env;
    this.access = access;
    this.log = log;
  }

  /** A codec's class, and what it saves. */
  record Codec(TypeElement type, TypeMirror saved) {}

  @Nullable Codec find(TypeMirror type, SavedUse use) {
    List<Mirror> annotations = new ArrayList<>(use.annotations());
    Optional.ofNullable(UserTypes.classOf(type)).map(SavedNames::on).ifPresent(annotations::add);
    for (Mirror annotation : annotations) {
      if (!annotation.resolvesAll("codec")) {
        log.await(Mistake.UNRESOLVED_TYPE.at(use.site(), "The @Saved of " + use.subject()));
      }
      for (TypeMirror named : annotation.types("codec")) {
        TypeElement codec = UserTypes.classOf(named);
        List<? extends TypeMirror> pair = codec == null ? List.of() : typeArguments(codec.asType());
        if (codec != null
            && pair.size() == 2
            && !use.codecs().contains(codec)
            && env.types().isSameType(pair.get(0), type)) {
          if (access.name(named, use) != null && !canBeMade(codec)) {
            log.add(Mistake.BAD_CODEC.at(use.site(), use.root(), codec.getSimpleName()));
          }
          return new Codec(codec, pair.get(1));
        }
      }
    }
    return null;
  }

  /** Those that a type gives {@code Saved.Codec}, however far up. */
  private List<? extends TypeMirror> typeArguments(TypeMirror type) {
    TypeElement element = UserTypes.classOf(type);
    if (element == null) {
      return List.of();
    }
    if (element.getQualifiedName().contentEquals(CODEC)) {
      return ((DeclaredType) type).getTypeArguments();
    }
    return env.types().directSupertypes(type).stream()
        .map(this::typeArguments)
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private boolean canBeMade(TypeElement codec) {
    return !codec.getModifiers().contains(Modifier.ABSTRACT)
        && codec.getTypeParameters().isEmpty()
        && !(codec.getKind() == ElementKind.CLASS
            && codec.getNestingKind().isNested()
            && !codec.getModifiers().contains(Modifier.STATIC))
        && Signatures.constructorsOf(codec).stream()
            .anyMatch(
                made ->
                    made.getParameters().isEmpty()
                        && made.getThrownTypes().isEmpty()
                        && access.call(made));
  }
}

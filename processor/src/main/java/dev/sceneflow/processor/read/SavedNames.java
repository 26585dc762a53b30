package dev.sceneflow.processor.read;

import com.squareup.javapoet.TypeName;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.SavedParts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads the names that {@code @Saved} gives, and finds those that two things claim. */
final class SavedNames {
  private SavedNames() {}

  /** A part that is declared by {@code element}, and whose {@code @Saved} is {@code saved}. */
  static SavedParts.Part part(
      String name, @Nullable Mirror saved, SavedParts.@Nullable Typed value, Site site) {
    return new SavedParts.Part(idOf(name, saved), texts(saved, "was"), name, name, value, site);
  }

  static String idOf(String name, @Nullable Mirror saved) {
    return saved == null || saved.text("id").isEmpty() ? name : saved.text("id");
  }

  static List<String> texts(@Nullable Mirror saved, String member) {
    return saved == null ? List.of() : saved.texts(member);
  }

  /**
   * The annotation of a record's component, which a class file has only on its field, and Kotlin
   * only on its parameter.
   */
  static @Nullable Mirror onComponent(TypeElement record, String name) {
    return on(
        Stream.concat(
                ElementFilter.fieldsIn(record.getEnclosedElements()).stream(),
                Signatures.constructorsOf(record).stream()
                    .flatMap(made -> made.getParameters().stream()))
            .filter(each -> each.getSimpleName().contentEquals(name))
            .toArray(Element[]::new));
  }

  /** The first of these declarations' {@code @Saved}. */
  static @Nullable Mirror on(Element... declarations) {
    return Stream.of(declarations)
        .map(declaration -> Mirror.find(declaration, "Saved"))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** Puts a type's parts together, and notes each name that has two meanings among them. */
  static SavedParts gather(
      SavedParts.Kind kind,
      TypeElement owner,
      TypeName type,
      List<SavedParts.Part> parts,
      List<SavedParts.Migration> migrations,
      ReadLog log) {
    List<String> dropped = texts(on(owner), "dropped");
    Map<String, String> claims = new HashMap<>();
    dropped.forEach(name -> claims.put(name, "a dropped " + kind.noun()));
    for (SavedParts.Part part : parts) {
      String claim = "the " + kind.noun() + " " + owner.getSimpleName() + "." + part.name();
      for (String name : part.names()) {
        String rival = claims.putIfAbsent(name, claim);
        if (rival != null) {
          log.add(Mistake.SAVED_ID_CLASH.at(part.site(), Spelling.quote(name), rival, claim));
        }
      }
    }
    return new SavedParts(kind, type, Site.of(owner), parts, dropped, migrations);
  }
}

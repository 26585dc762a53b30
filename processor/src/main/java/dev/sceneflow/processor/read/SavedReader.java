package dev.sceneflow.processor.read;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import com.squareup.javapoet.ClassName;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.processor.compiler.CompilerEnv;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Mistake;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.spec.Generated;
import dev.sceneflow.processor.spec.SavedParts.Kind;
import dev.sceneflow.processor.spec.SavedParts.Part;
import dev.sceneflow.processor.spec.SavedSpec;
import dev.sceneflow.processor.spec.SceneArgument;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads what one scene, group or layer saves. */
final class SavedReader {
  private final CompilerEnv env;
  private final Lineage lineage;
  private final TypeElement type;
  private final SavedAccess access;
  private final SavedTypes types;
  private final ReadLog log;
  private final Map<String, TypeMirror> argumentTypes = new HashMap<>();
  private final Map<String, TypeMirror> fieldTypes = new HashMap<>();

  SavedReader(CompilerEnv env, UserTypes userTypes, Lineage lineage, ReadLog log) {
    this.env = env;
    this.lineage = lineage;
    this.type = lineage.type();
    this.access = new SavedAccess(env, userTypes, type, log);
    this.types = new SavedTypes(env, access, log);
    this.log = log;
  }

  /** Null unless the class is {@code @Saved}. {@code arguments} are a scene's. */
  @Nullable SavedSpec read(List<SceneArgument> arguments) {
    checkPlaces();
    Mirror saved = SavedNames.on(type);
    if (saved == null) {
      // A base class may be shared with scenes that are not saved.
      savedFieldsOf(type)
          .limit(1)
          .forEach(field -> refuse(Mistake.SAVED_FIELD_ALONE, field, type.getSimpleName()));
      return null;
    }
    Site site = Site.of(type).annotation("Saved", 0);
    List<Part> argumentParts = arguments(arguments);
    List<Part> fieldParts = fields();
    String name = type.getSimpleName().toString();
    Migrations migrations =
        new Migrations(
            env,
            access,
            types,
            lineage.types(),
            new SavedUse(site, name, name, List.of(), List.of()),
            log);
    migrations.requireTargets(Sets.union(argumentTypes.keySet(), fieldTypes.keySet()));
    ClassName own = ClassName.get(type);
    return new SavedSpec(
        SavedNames.idOf(name, saved),
        saved.texts("was"),
        site,
        SavedNames.gather(
            Kind.ARGUMENT, type, own, argumentParts, migrations.to(argumentTypes), log),
        SavedNames.gather(Kind.FIELD, type, own, fieldParts, migrations.to(fieldTypes), log),
        types.named());
  }

  private List<Part> arguments(List<SceneArgument> arguments) {
    List<Part> parts = new ArrayList<>();
    for (ExecutableElement constructor :
        Signatures.constructorsOf(type).stream().limit(1).toList()) {
      List<? extends VariableElement> all = constructor.getParameters();
      List<? extends VariableElement> parameters =
          all.stream().filter(parameter -> Signatures.isArgument(type, parameter)).toList();
      // With fewer, the signature has noted a mistake.
      for (int i = 0; i < parameters.size() && arguments.size() == parameters.size(); i++) {
        VariableElement parameter = parameters.get(i);
        Mirror saved =
            type.getKind() == ElementKind.RECORD
                ? SavedNames.onComponent(type, parameter.getSimpleName().toString())
                : SavedNames.on(parameter);
        Site site = Site.of(constructor).parameter(all.indexOf(parameter));
        part(arguments.get(i).name(), saved, parameter.asType(), site, argumentTypes)
            .ifPresent(parts::add);
      }
    }
    return parts;
  }

  private List<Part> fields() {
    List<Part> parts = new ArrayList<>();
    for (VariableElement field :
        lineage.types().stream().flatMap(SavedReader::savedFieldsOf).toList()) {
      Optional<Modifier> wrong =
          Stream.of(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL)
              .filter(field.getModifiers()::contains)
              .findFirst();
      if (wrong.isPresent()) {
        refuse(
            wrong.get() == Modifier.PRIVATE
                ? Mistake.PRIVATE_SAVED_FIELD
                : Mistake.FIXED_SAVED_FIELD,
            field,
            wrong.get());
      } else if (!access.call(field) || !isInherited(field)) {
        refuse(Mistake.HIDDEN_SAVED_FIELD, field, type.getSimpleName());
      } else {
        TypeMirror held = env.types().asMemberOf((DeclaredType) type.asType(), field);
        part(
                field.getSimpleName().toString(),
                SavedNames.on(field),
                held,
                Site.of(field),
                fieldTypes)
            .ifPresent(parts::add);
      }
    }
    return parts;
  }

  /**
   * Whether its name means this field in the saved class: nothing below it hides it or bars its
   * way.
   */
  private boolean isInherited(VariableElement field) {
    Element owner = field.getEnclosingElement();
    for (TypeElement step = type;
        step != null && !step.equals(owner);
        step = UserTypes.classOf(step.getSuperclass())) {
      if (!(field.getModifiers().contains(Modifier.PUBLIC)
              || env.packageOf(step).equals(env.packageOf(field)))
          || ElementFilter.fieldsIn(step.getEnclosedElements()).stream()
              .anyMatch(other -> other.getSimpleName().equals(field.getSimpleName()))) {
        return false;
      }
    }
    return true;
  }

  private Optional<Part> part(
      String name,
      @Nullable Mirror saved,
      TypeMirror held,
      Site site,
      Map<String, TypeMirror> byId) {
    byId.put(SavedNames.idOf(name, saved), held);
    return Optional.ofNullable(types.read(held, SavedUse.of(site, type, name, saved)))
        .map(value -> SavedNames.part(name, saved, value, site));
  }

  /** A record's fields have the annotations of its arguments. */
  private static Stream<VariableElement> savedFieldsOf(TypeElement owner) {
    return ElementFilter.fieldsIn(owner.getEnclosedElements()).stream()
        .filter(field -> owner.getKind() != ElementKind.RECORD && Mirror.isOn(field, "Saved"));
  }

  /** The enum of the scene's places has taken over those that are right. */
  private void checkPlaces() {
    List<Mirror> changes = Mirror.all(type, "Saved.Place");
    if (changes.isEmpty()) {
      return;
    }
    TypeElement places = env.type(Generated.definitions(ClassName.get(type)).canonicalName());
    List<String> names =
        places == null
            ? List.of()
            : places.getEnclosedElements().stream()
                .map(SavedNames::on)
                .filter(Objects::nonNull)
                .map(each -> each.text("id"))
                .toList();
    for (int i = 0; i < changes.size(); i++) {
      String now = changes.get(i).text("now");
      String was = changes.get(i).text("was");
      Site site = Site.of(type).annotation("Place", i);
      if (names.contains(was)) {
        log.add(Mistake.PLACE_NOT_GONE.at(site, type.getSimpleName(), Spelling.quote(was)));
      } else if (names.isEmpty() || !(now.isEmpty() || names.contains(now))) {
        log.add(
            Mistake.NO_SUCH_PLACE.at(
                site, type.getSimpleName(), Spelling.quote(now), Spelling.suggest(now, names)));
      }
    }
  }

  private void refuse(Mistake mistake, VariableElement field, Object more) {
    String name =
        requireNonNull(field.getEnclosingElement()).getSimpleName() + "." + field.getSimpleName();
    log.add(mistake.at(Site.of(field), name, more));
  }
}

package dev.sceneflow.runtime.spi;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.annotations.Saved;
import dev.sceneflow.runtime.internal.save.value.ArrayForm;
import dev.sceneflow.runtime.internal.save.value.CodecForm;
import dev.sceneflow.runtime.internal.save.value.CollectionForm;
import dev.sceneflow.runtime.internal.save.value.EnumForm;
import dev.sceneflow.runtime.internal.save.value.Form;
import dev.sceneflow.runtime.internal.save.value.FormHolder;
import dev.sceneflow.runtime.internal.save.value.MapForm;
import dev.sceneflow.runtime.internal.save.value.Migration;
import dev.sceneflow.runtime.internal.save.value.NamedForm;
import dev.sceneflow.runtime.internal.save.value.ObjectForm;
import dev.sceneflow.runtime.internal.save.value.ScalarForm;
import dev.sceneflow.runtime.internal.save.value.SealedForm;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * How the values of one type are saved, as generated code describes it. One that has parts is made
 * first and given them after, since it may contain itself. {@code was} lists a part's earlier
 * names.
 */
@SuppressWarnings("exports")
public final class SavedType extends FormHolder {
  private final Form form;

  SavedType(Form form) {
    super(form);
    this.form = form;
  }

  /** A primitive, its box or a string. */
  public static SavedType of(Class<?> type) {
    return new SavedType(new ScalarForm(type));
  }

  /** A list, which is restored as an {@code ArrayList}. */
  public static SavedType listOf(SavedType item) {
    return new SavedType(new CollectionForm(item.form, ArrayList::new));
  }

  /** A set, which is restored as a {@code LinkedHashSet}. */
  public static SavedType setOf(SavedType item) {
    return new SavedType(new CollectionForm(item.form, LinkedHashSet::new));
  }

  /** A map, which is restored as a {@code LinkedHashMap}. */
  public static SavedType mapOf(SavedType key, SavedType value) {
    return new SavedType(new MapForm(key.form, value.form));
  }

  /** An array, with a call of its constructor. */
  public static SavedType arrayOf(SavedType item, IntFunction<?> constructor) {
    return new SavedType(new ArrayForm(item.form, constructor));
  }

  /** A type that a codec saves as another. */
  public static SavedType ofCodec(Saved.Codec<?, ?> codec, SavedType saved) {
    return new SavedType(new CodecForm<>(codec, saved.form));
  }

  /** An enum, whose constants go by their names, or those of their places. */
  public static SavedType ofEnum(String name, Enum<?>[] constants) {
    return new SavedType(new EnumForm(name, constants));
  }

  /** A sealed type. */
  public static SavedType ofSealed(String name) {
    return new SavedType(new SealedForm(name));
  }

  /** A record, with calls of its canonical constructor and of its accessors. */
  @SuppressWarnings("unchecked") // It is given only what generated code has declared as an R.
  public static <R> SavedType ofRecord(
      String name, Function<Object[], R> constructor, Function<R, @Nullable Object[]> accessors) {
    return new SavedType(
        ObjectForm.ofRecord(name, constructor, whole -> accessors.apply((R) whole)));
  }

  /** Adds the next component, argument or field. */
  public void value(String id, SavedType type, String... was) {
    ((ObjectForm) form).add(id, type.form, was);
  }

  /** Gives an enum's constant other names. */
  public void constant(Enum<?> constant, String id, String... was) {
    ((EnumForm) form).add(constant, id, was);
  }

  /** Adds a subtype to a sealed type. */
  public void subtype(Class<?> subtype, String id, SavedType type, String... was) {
    ((SealedForm) form).add(subtype, id, type.form, was);
  }

  /** Names a part that restoring leaves out. */
  public void dropped(String name) {
    ((NamedForm) form).drop(name);
  }

  /** Adds a way to make a value that a save lacks. The first that fits is used. */
  public void migration(
      String to, List<String> from, List<SavedType> types, Function<Object[], ?> method) {
    List<Form> forms = types.stream().map(type -> type.form).collect(toImmutableList());
    ((ObjectForm) form).add(new Migration(to, from, forms, method));
  }
}

package dev.sceneflow.runtime.internal.save.value;

import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Values with names, as one object: a record's components, a scene's arguments or a class's fields.
 */
public final class ObjectForm extends NamedForm {
  private final List<Form> forms = new ArrayList<>();
  private final List<Migration> migrations = new ArrayList<>();
  private final Function<Object[], ?> constructor;
  private final Function<Object, @Nullable Object[]> accessors;
  private final Role role;

  private ObjectForm(
      String type,
      Role role,
      Function<Object[], ?> constructor,
      Function<Object, @Nullable Object[]> accessors) {
    super(type, role.name().toLowerCase(Locale.ROOT));
    this.role = role;
    this.constructor = constructor;
    this.accessors = accessors;
  }

  public static ObjectForm ofRecord(
      String type,
      Function<Object[], ?> constructor,
      Function<Object, @Nullable Object[]> accessors) {
    return new ObjectForm(type, Role.COMPONENT, constructor, accessors);
  }

  /** Writes and reads an array of the values. */
  public static ObjectForm ofArguments(String type) {
    return new ObjectForm(type, Role.ARGUMENT, values -> values, Object[].class::cast);
  }

  /** The same, in which a field that keeps its initialiser is {@link #ABSENT}. */
  public static ObjectForm ofFields(String type) {
    return new ObjectForm(type, Role.FIELD, values -> values, Object[].class::cast);
  }

  public void add(String id, Form form, String... was) {
    name(forms.size(), id, was);
    forms.add(form);
  }

  /** The first that fits a save is used. */
  public void add(Migration migration) {
    migrations.add(migration);
  }

  @Override
  @SuppressWarnings("ReferenceEquality")
  void writePresent(Object value, Output out) throws IOException {
    @Nullable Object[] values = accessors.apply(value);
    boolean lineEach = role != Role.COMPONENT;
    out.startObject();
    for (int i = 0; i < values.length; i++) {
      if (values[i] == ABSENT) {
        continue;
      }
      out.json().writeFieldName(ids.get(i));
      if (lineEach) {
        out.breakLines(false);
      }
      try {
        forms.get(i).write(values[i], out);
      } catch (Misfit e) {
        throw e.within("." + ids.get(i));
      }
      if (lineEach) {
        out.breakLines(true);
      }
    }
    out.json().writeEndObject();
  }

  @Override
  @SuppressWarnings({"ReferenceEquality", "NullAway"}) // A component is as null as it was saved.
  Object readPresent(Value json) {
    if (json.kind() != Value.Kind.OBJECT) {
      throw Misfit.expected("an object with the components of " + type, json);
    }
    Object[] values = new Object[forms.size()];
    Arrays.fill(values, ABSENT);
    Value.Member[] given = new Value.Member[values.length];
    for (Value.Member member : json.members()) {
      String key = member.key();
      boolean onlyMigrated =
          !knows(key) && migrations.stream().anyMatch(each -> each.from().contains(key));
      int index = onlyMigrated ? DROPPED : indexOf(key, member.position());
      if (index != DROPPED) {
        if (given[index] != null) {
          throw new Misfit(
              member.position(),
              Spelling.quote(key)
                  + " and "
                  + Spelling.quote(given[index].key())
                  + " are two names of one value. Keep one of them.");
        }
        given[index] = member;
        values[index] = read(forms.get(index), member);
      }
    }
    for (int i = 0; i < values.length; i++) {
      if (values[i] == ABSENT) {
        values[i] = makeUp(ids.get(i).getValue(), json);
      }
    }
    return constructor.apply(values);
  }

  private @Nullable Object makeUp(String id, Value object) {
    for (Migration migration : migrations) {
      if (migration.to().equals(id) && migration.fits(object)) {
        return migration.apply(object);
      }
    }
    if (role != Role.FIELD) {
      throw Misfit.of(object.position(), "has no \"" + id + "\" that " + type + " can use.");
    }
    return ABSENT;
  }

  static @Nullable Object read(Form form, Value.Member member) {
    try {
      return form.read(member.value());
    } catch (Misfit e) {
      throw e.within("." + member.key());
    }
  }

  private enum Role {
    COMPONENT,
    ARGUMENT,
    FIELD
  }
}

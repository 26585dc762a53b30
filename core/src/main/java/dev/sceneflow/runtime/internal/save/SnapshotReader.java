package dev.sceneflow.runtime.internal.save;

import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.Value.Kind;
import dev.sceneflow.model.json.ValueParser;
import dev.sceneflow.runtime.internal.save.value.Misfit;
import dev.sceneflow.runtime.save.SaveException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Checks that a text has the format of a snapshot, of whichever game. */
final class SnapshotReader {
  private SnapshotReader() {}

  static SnapshotContents read(byte[] text, String origin) {
    if (text.length > JsonSnapshot.MAX_BYTES) {
      throw damaged(
          origin
              + " is larger than the "
              + (JsonSnapshot.MAX_BYTES >> 20)
              + " MiB that a save may be.");
    }
    if (IntStream.range(0, text.length).allMatch(i -> text[i] == 0)) {
      throw damaged(
          origin
              + (text.length == 0 ? " is empty" : " has only zeros")
              + ", as after a crash or a power cut.");
    }
    try {
      return contents(ValueParser.parseSave(text), origin);
    } catch (FatalFault e) {
      throw new Misfit(e.fault().position(), e.fault().message()).in(origin);
    } catch (Misfit e) {
      throw e.in(origin);
    }
  }

  private static SnapshotContents contents(Value root, String origin) {
    requireVersion(require(root, Kind.OBJECT, "A save"));
    Map<String, Value> parts = members(root, "A save", "sceneflow", "stack", "groups", "layers");
    List<SnapshotContents.Entry> stack = new ArrayList<>();
    for (Value entry : require(needed(parts, "stack", root), Kind.LIST, "\"stack\"").items()) {
      stack.add(entry(entry));
    }
    return new SnapshotContents(origin, stack, byId(parts, "groups"), byId(parts, "layers"));
  }

  /** Comes before all else, which a newer format may have changed. */
  private static void requireVersion(Value root) {
    Value version =
        root.member("sceneflow")
            .map(Value.Member::value)
            .orElseThrow(
                () ->
                    new Misfit(
                        root.position(), "This is no save: it has no \"sceneflow\" version."));
    long number = version.asWholeNumber().orElse(0L);
    if (number > JsonSnapshot.VERSION) {
      throw Misfit.newer(
          version.position(),
          "The save has format "
              + number
              + ", and this game reads format "
              + JsonSnapshot.VERSION
              + ". Update the game.");
    }
    if (number < 1) {
      throw Misfit.expected("a version, such as 1", version).within("\"sceneflow\"");
    }
  }

  private static SnapshotContents.Entry entry(Value entry) {
    String what = "An entry of the stack";
    Map<String, Value> parts =
        members(
            require(entry, Kind.OBJECT, what), what, "scene", "push", "onResult", "args", "fields");
    Value id = require(needed(parts, "scene", entry), Kind.TEXT, "\"scene\"");
    return new SnapshotContents.Entry(
        id.text(),
        id.position(),
        optional(parts, "push", Kind.TEXT).map(Value::text).orElse(null),
        optional(parts, "onResult", Kind.TEXT).map(Value::text).orElse(null),
        optional(parts, "args", Kind.OBJECT).orElse(null),
        optional(parts, "fields", Kind.OBJECT).orElse(null));
  }

  private static List<Value.Member> byId(Map<String, Value> parts, String key) {
    List<Value.Member> all =
        optional(parts, key, Kind.OBJECT).map(Value::members).orElse(List.of());
    all.forEach(each -> require(each.value(), Kind.OBJECT, Spelling.quote(each.key())));
    return all;
  }

  /** To skip a misspelt key would silently lose what it holds. */
  private static Map<String, Value> members(Value object, String what, String... keys) {
    Map<String, Value> members = new HashMap<>();
    for (Value.Member member : object.members()) {
      if (!List.of(keys).contains(member.key())) {
        throw new Misfit(
            member.position(),
            what
                + " has no key "
                + Spelling.quote(member.key())
                + "."
                + Spelling.suggest(member.key(), List.of(keys)));
      }
      members.put(member.key(), member.value());
    }
    return members;
  }

  private static Value needed(Map<String, Value> parts, String key, Value object) {
    return Optional.ofNullable(parts.get(key))
        .orElseThrow(
            () -> new Misfit(object.position(), "This object needs the key \"" + key + "\"."));
  }

  private static Optional<Value> optional(Map<String, Value> parts, String key, Kind kind) {
    return Optional.ofNullable(parts.get(key)).map(value -> require(value, kind, '"' + key + '"'));
  }

  private static Value require(Value value, Kind kind, String what) {
    if (value.kind() != kind) {
      throw Misfit.expected(
              kind == Kind.OBJECT ? "an object" : kind == Kind.LIST ? "a list" : "a text", value)
          .within(what);
    }
    return value;
  }

  private static SaveException damaged(String message) {
    return new SaveException(message, null);
  }
}

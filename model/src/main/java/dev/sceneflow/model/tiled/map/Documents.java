package dev.sceneflow.model.tiled.map;

import static dev.sceneflow.model.internal.MoreCollectors.toImmutableList;

import dev.sceneflow.model.internal.ByteStreams;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.model.json.ValueParser;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;

/** Parses a file of Tiled's, which its first character shows to be XML or JSON. */
public final class Documents {
  private static final int MAX_BYTES = 32 << 20;

  private Documents() {}

  /** A file's bytes, or enough of them to tell that it is too long. */
  public static byte[] read(SharedFiles.Opener opener, String resource) throws IOException {
    try (InputStream in = opener.open(resource)) {
      return ByteStreams.readAtMost(in, MAX_BYTES + 1);
    }
  }

  /** The keys at the top of a JSON file. None if it holds no object. */
  public static Optional<List<String>> keys(byte[] bytes) throws FatalFault {
    Value root = json(text(bytes));
    return Optional.of(root)
        .filter(value -> value.kind() == Value.Kind.OBJECT)
        .map(object -> object.members().stream().map(Value.Member::key).collect(toImmutableList()));
  }

  private static Value json(String text) throws FatalFault {
    return ValueParser.parse(text, ValueParser.Subject.TILED, new Faults());
  }

  private static String text(byte[] bytes) throws FatalFault {
    if (bytes.length > MAX_BYTES) {
      throw new FatalFault(
          Fault.Kind.DEFINITION_LIMIT,
          Position.START,
          "A file of Tiled's may have "
              + (MAX_BYTES >> 20)
              + " MiB. Split it, or compress its tile layers.");
    }
    return ValueParser.decode(bytes);
  }

  /** The root of what should be a "map", "tileset", "template" or "project". */
  static Element parse(byte[] bytes, String kind) throws FatalFault {
    String text = text(bytes);
    int first = text.chars().filter(c -> c > ' ').findFirst().orElse('<');
    Element root = first == '<' ? XmlElements.root(text) : JsonElements.root(json(text), kind);
    String found = root.name().equals("objecttypes") ? "project" : root.name();
    if (!found.equals(kind)) {
      throw new FatalFault(
          Fault.Kind.DEFINITION_VALUE,
          root.position(),
          "This file should be a Tiled "
              + kind
              + ", but it holds "
              + Spelling.quote(root.name())
              + ".");
    }
    return root;
  }
}

package dev.sceneflow.processor.read;

import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.diagnostic.Site;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Where a saved type is named.
 *
 * @param site the field or argument that leads to it, which is always in the user's own file
 * @param subject starts a message, as in {@code Run.items, through Item.icon,}
 * @param annotations the {@code @Saved}s whose codecs count here, nearest first
 * @param codecs those that have led to it, each of which must not be used again
 */
record SavedUse(
    Site site, String root, String subject, List<Mirror> annotations, List<TypeElement> codecs) {
  /** A field or an argument, of which {@code saved} is the annotation. */
  static SavedUse of(Site site, TypeElement owner, String member, @Nullable Mirror saved) {
    String root = owner.getSimpleName() + "." + member;
    return new SavedUse(site, root, root, annotationsOf(owner, saved), List.of());
  }

  /** A member of a type that this one holds. */
  SavedUse inside(TypeElement owner, String member, @Nullable Mirror saved) {
    String deeper = root + ", through " + owner.getSimpleName() + "." + member + ",";
    return new SavedUse(site, root, deeper, annotationsOf(owner, saved), List.of());
  }

  /** What a codec makes of this. */
  SavedUse through(TypeElement codec) {
    return new SavedUse(
        site,
        root,
        root + ", through " + codec.getSimpleName() + ",",
        annotations,
        Stream.concat(codecs.stream(), Stream.of(codec)).toList());
  }

  private static List<Mirror> annotationsOf(TypeElement owner, @Nullable Mirror saved) {
    return Stream.of(saved, SavedNames.on(owner)).filter(Objects::nonNull).toList();
  }
}

package dev.sceneflow.runtime.internal.save.value;

import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Position;
import dev.sceneflow.model.json.Value;
import dev.sceneflow.runtime.save.SaveException;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a value. It learns the value's path on its way out, so a good one pays
 * nothing.
 */
public final class Misfit extends RuntimeException {
  public static final String NEWER_OR_EDITED =
      " The save is from a newer version of the game, or was edited.";

  private static final long serialVersionUID = 1L;
  private static final int LONGEST_PATH = 120;

  private final transient @Nullable Position position;
  private final String text;
  private boolean followsPath;
  private boolean newer;
  private String path = "";

  /** One whose text is a whole sentence. */
  public Misfit(@Nullable Position position, String text) {
    super(text);
    this.position = position;
    this.text = text;
  }

  /** One whose text goes on from the value's path. */
  public static Misfit of(@Nullable Position position, String text) {
    Misfit misfit = new Misfit(position, text);
    misfit.followsPath = true;
    return misfit;
  }

  public static Misfit expected(String what, Value found) {
    return of(found.position(), "must be " + what + ", but is " + found.describe() + ".");
  }

  public static Misfit newer(Position position, String text) {
    Misfit misfit = new Misfit(position, text);
    misfit.newer = true;
    return misfit;
  }

  /** The compiler has made sure that a name which an earlier release saved is known. */
  public static Misfit unknown(
      Position position, String owner, String noun, String name, Collection<String> known) {
    return newer(
        position,
        owner
            + " has no "
            + noun
            + " "
            + Spelling.quote(name)
            + "."
            + Names.didYouMean(name, known)
            + NEWER_OR_EDITED);
  }

  /** Blames the value for what a constructor, an accessor, a codec or a migration threw. */
  static Misfit thrown(@Nullable Position position, RuntimeException thrown) {
    if (thrown instanceof Misfit misfit) {
      return misfit;
    }
    Misfit misfit = of(position, "made the game's code throw " + thrown);
    misfit.initCause(thrown);
    return misfit;
  }

  /** Puts a step such as {@code .lives} or {@code [3]} before the path. */
  public Misfit within(String step) {
    path = step + path;
    return this;
  }

  public SaveException in(String origin) {
    String subject = path.length() > LONGEST_PATH ? path.substring(0, LONGEST_PATH) + "..." : path;
    String message =
        origin
            + (position == null ? "" : ":" + position)
            + ": "
            + (followsPath ? (subject.isEmpty() ? "A value" : subject) + " " : "")
            + text;
    return newer ? new NewerSaveException(message) : new SaveException(message, getCause());
  }

  private static final class NewerSaveException extends SaveException {
    private static final long serialVersionUID = 1L;

    NewerSaveException(String message) {
      super(message, null);
    }

    @Override
    public boolean isFromNewerGame() {
      return true;
    }
  }
}

package dev.sceneflow.model;

import dev.sceneflow.annotations.Easing;
import dev.sceneflow.annotations.Effect;
import dev.sceneflow.model.internal.Names;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One declared way out of a scene: an edge of the flow. An inherited or group transition appears
 * once for each scene that has it.
 */
public final class TransitionInfo {
  private final @Nullable String from;
  private final String name;
  private final Kind kind;
  private final @Nullable String to;
  private final @Nullable String guard;
  private final @Nullable String condition;
  private final @Nullable String group;
  private final long afterMillis;
  private final Effect effect;
  private final int effectMillis;
  private final Easing easing;
  private final @Nullable String shader;
  private final boolean preload;
  private final @Nullable String renew;
  private final @Nullable String via;
  private final @Nullable String onResult;

  private TransitionInfo(Builder builder) {
    from = builder.from;
    name = builder.name;
    kind = builder.kind;
    to = builder.to;
    guard = builder.guard;
    condition = builder.condition;
    group = builder.group;
    afterMillis = builder.afterMillis;
    effect = builder.effect;
    effectMillis = builder.effectMillis;
    easing = builder.easing;
    shader = builder.shader;
    preload = builder.preload;
    renew = builder.renew;
    via = builder.via;
    onResult = builder.onResult;
  }

  /** Starts describing a transition that swaps the top scene. */
  public static Builder replace(String from, String name, String to) {
    return new Builder(from, name, Kind.REPLACE, to);
  }

  /** Starts describing a transition that covers the top scene. */
  public static Builder push(String from, String name, String to) {
    return new Builder(from, name, Kind.PUSH, to);
  }

  /** Starts describing a transition that unloads the whole stack. */
  public static Builder reset(String from, String name, String to) {
    return new Builder(from, name, Kind.RESET, to);
  }

  /** Starts describing a scene's way to pop itself. */
  public static Builder back(String from, String name) {
    return new Builder(from, name, Kind.BACK, null);
  }

  /** Starts describing a scene's way to end the game. */
  public static Builder exit(String from, String name) {
    return new Builder(from, name, Kind.EXIT, null);
  }

  /** Starts describing a push that can be requested from anywhere. */
  public static Builder globalPush(String name, String to) {
    return new Builder(null, name, Kind.PUSH, to);
  }

  /** Starts describing a reset that can be requested from anywhere. */
  public static Builder globalReset(String name, String to) {
    return new Builder(null, name, Kind.RESET, to);
  }

  /** The scene that it leaves; empty for a global transition. */
  public Optional<String> from() {
    return Optional.ofNullable(from);
  }

  /** Its name, which no other transition of the same scene has. */
  public String name() {
    return name;
  }

  /** What it does to the stack. */
  public Kind kind() {
    return kind;
  }

  /** Its target; empty for a back or an exit. */
  public Optional<String> to() {
    return Optional.ofNullable(to);
  }

  /** The boolean method that must allow it. */
  public Optional<String> guard() {
    return Optional.ofNullable(guard);
  }

  /** The polled method that fires it. A polled transition has no navigator method. */
  public Optional<String> condition() {
    return Optional.ofNullable(condition);
  }

  /** The group that declares it, and so has its guard and condition. */
  public Optional<String> group() {
    return Optional.ofNullable(group);
  }

  /** The game time after which it fires by itself. */
  public OptionalLong afterMillis() {
    return afterMillis < 0 ? OptionalLong.empty() : OptionalLong.of(afterMillis);
  }

  /** Its effect, as declared. */
  public Effect effect() {
    return effect;
  }

  /** How long its effect lasts. */
  public int effectMillis() {
    return effectMillis;
  }

  /** Its effect's pace. */
  public Easing easing() {
    return easing;
  }

  /** The resource with its effect's GLSL. */
  public Optional<String> shader() {
    return Optional.ofNullable(shader);
  }

  /** Whether the old scene runs on while the target prepares. */
  public boolean preload() {
    return preload;
  }

  /** The group that it makes afresh. */
  public Optional<String> renew() {
    return Optional.ofNullable(renew);
  }

  /** The scene that is shown while its target prepares. */
  public Optional<String> via() {
    return Optional.ofNullable(via);
  }

  /** The method that is handed the result of a push, if that is no lambda's job. */
  public Optional<String> onResult() {
    return Optional.ofNullable(onResult);
  }

  /** Whether it can be requested from anywhere. */
  public boolean isGlobal() {
    return from == null;
  }

  /** Reads like {@code Title.toLevel}, or {@code GlobalNavigator.toTitle}. */
  @Override
  public String toString() {
    return (from == null ? "GlobalNavigator" : Names.simple(from)) + "." + name;
  }

  /** What a transition does to the stack of scenes. */
  public enum Kind {
    /** Swaps the top scene. */
    REPLACE,
    /** Covers the top scene. */
    PUSH,
    /** Unloads the whole stack first. */
    RESET,
    /** Pops the top scene. */
    BACK,
    /** Ends the game. */
    EXIT
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof TransitionInfo that
        && Objects.equals(from, that.from)
        && Objects.equals(name, that.name)
        && kind == that.kind
        && Objects.equals(to, that.to)
        && Objects.equals(guard, that.guard)
        && Objects.equals(condition, that.condition)
        && Objects.equals(group, that.group)
        && afterMillis == that.afterMillis
        && effect == that.effect
        && effectMillis == that.effectMillis
        && easing == that.easing
        && Objects.equals(shader, that.shader)
        && preload == that.preload
        && Objects.equals(renew, that.renew)
        && Objects.equals(via, that.via)
        && Objects.equals(onResult, that.onResult);
  }

  @Override
  public int hashCode() {
    return 31 * Objects.hashCode(from) + name.hashCode();
  }

  /** Collects a {@link TransitionInfo}. Each method sets the property of the same name. */
  public static final class Builder {
    private final @Nullable String from;
    private final String name;
    private final Kind kind;
    private final @Nullable String to;
    private @Nullable String guard;
    private @Nullable String condition;
    private @Nullable String group;
    private long afterMillis = -1;
    private Effect effect = Effect.DEFAULT;
    private int effectMillis = Effect.DEFAULT_MILLIS;
    private Easing easing = Easing.EASE_IN_OUT;
    private @Nullable String shader;
    private boolean preload;
    private @Nullable String renew;
    private @Nullable String via;
    private @Nullable String onResult;

    private Builder(@Nullable String from, String name, Kind kind, @Nullable String to) {
      this.from = from;
      this.name = name;
      this.kind = kind;
      this.to = to;
    }

    /** Sets {@link TransitionInfo#guard}. */
    public Builder guard(String guard) {
      this.guard = guard;
      return this;
    }

    /** Sets {@link TransitionInfo#condition}. */
    public Builder condition(String condition) {
      this.condition = condition;
      return this;
    }

    /** Sets {@link TransitionInfo#group}. */
    public Builder group(String group) {
      this.group = group;
      return this;
    }

    /** Sets {@link TransitionInfo#afterMillis}. */
    public Builder afterMillis(long afterMillis) {
      this.afterMillis = afterMillis;
      return this;
    }

    /** Sets {@link TransitionInfo#effect}. */
    public Builder effect(Effect effect) {
      this.effect = effect;
      return this;
    }

    /** Sets {@link TransitionInfo#effectMillis}. */
    public Builder effectMillis(int effectMillis) {
      this.effectMillis = effectMillis;
      return this;
    }

    /** Sets {@link TransitionInfo#easing}. */
    public Builder easing(Easing easing) {
      this.easing = easing;
      return this;
    }

    /** Sets {@link TransitionInfo#shader}. */
    public Builder shader(String shader) {
      this.shader = shader;
      return this;
    }

    /** Sets {@link TransitionInfo#preload}. */
    public Builder preload() {
      preload = true;
      return this;
    }

    /** Sets {@link TransitionInfo#renew}. */
    public Builder renew(String group) {
      renew = group;
      return this;
    }

    /** Sets {@link TransitionInfo#via}. */
    public Builder via(String scene) {
      via = scene;
      return this;
    }

    /** Sets {@link TransitionInfo#onResult}. */
    public Builder onResult(String method) {
      onResult = method;
      return this;
    }

    /** Returns what was collected. */
    public TransitionInfo build() {
      return new TransitionInfo(this);
    }
  }
}

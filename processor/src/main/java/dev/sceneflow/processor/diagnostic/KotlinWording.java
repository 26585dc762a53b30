package dev.sceneflow.processor.diagnostic;

import java.util.Optional;

/** The messages whose Java would mislead, as they are said of a Kotlin class. */
final class KotlinWording {
  private KotlinWording() {}

  /** The text that stands in for a mistake's own. It takes the same details. */
  static Optional<String> of(Mistake mistake) {
    return Optional.ofNullable(
        switch (mistake) {
          case START_WITH_ARGUMENTS ->
              "%s is the %s scene, so no caller can pass its @Arg %s, and SceneFlow uses no default values. Make it a property in the class's body, or ask for a service instead.";
          case NOT_A_CLASS ->
              "%s cannot be instantiated. Put %s on a class that is neither abstract nor sealed; its supertypes may still declare hooks and transitions.";
          case INNER_CLASS -> "%s needs an instance of the class around it. Remove inner.";
          case PRIVATE_CLASS ->
              "%s is private, or inside a private class, so generated code cannot name it. Make it internal.";
          case NO_CONSTRUCTOR ->
              "%s has no constructor that generated Java can call. Make one public or internal, and let it take no value class, such as Duration or UInt.";
          case PRIMITIVE_SERVICE ->
              "The parameter %2$s of %1$s would be a service, even with a default value, and a number or a Boolean cannot be one. Mark it @Arg if a scene's caller passes it, or make it a property in the class's body.";
          case PRIVATE_TYPE ->
              "%s uses the private type %s, which generated code cannot name. Make it internal.";
          case MISSING_GUARD ->
              "The transition from %s to %s has the guard \"%s\", but there is no such function, nor such a property that is not private.%s Give the name of a Boolean property, or of a Boolean function without parameters.";
          case BAD_GUARD ->
              "The guard %s of the transition from %s to %s must be a Boolean property, or a Boolean function that takes no parameters and does not suspend. It must not be private or @JvmStatic.";
          case BAD_POLLED_METHOD ->
              "%s is polled, so it must return Boolean, take no parameters, and not be private, suspend or @JvmStatic. Change it, or move the annotation to the class.";
          case NEEDS_ARGUMENTS ->
              "The transition from %s to %s fires by itself, so nothing can pass the @Arg %s, and SceneFlow uses no default values. Declare it on the class with no afterMillis, and call the navigator.";
          case PRIVATE_HOOK ->
              "The %s hook %s is private, so generated code cannot call it. Make it internal.";
          case STATIC_HOOK ->
              "The %s hook %s is @JvmStatic, but hooks run on an instance. Make it a plain function of the class.";
          case HOOK_RETURNS ->
              "The %s hook %s returns a lambda, which nothing would run. Remove the = before its body.";
          case PRIVATE_SAVED_FIELD ->
              "The @Saved property %s has a private field, which generated code cannot set. Make it a var that is not private, and add @JvmField.";
          case FIXED_SAVED_FIELD ->
              "The @Saved property %s is %s, so a restore cannot set it on an instance. Make it a var of the class.";
          case UNSAVABLE_TYPE ->
              "%s holds a %s, which cannot be saved. Use a number, a Boolean, a String, an enum, or a data class, array, List, Set or Map of those; or write a Saved.Codec for it, and put @Saved(codec = [...]) on that property, or on the class that declares it.";
          case STRAY_ANNOTATION ->
              "%s has no effect, since %s is no scene, no group and no supertype of one. Move it into a @Scene class, outside any companion object, or make the class abstract if it is meant as a base.";
          default -> null;
        });
  }

  /** Respells the annotations that any message suggests. */
  static String respell(String message) {
    return message
        .replaceAll("\\(to = (\\S+)\\.class\\)", "(to = $1::class)")
        .replaceAll("\\(allow = (Check\\.\\w+)\\)", "(allow = [$1])")
        .replaceAll("(@Saved|@Restore)\\((was|dropped) = (\"[^\"]*\")\\)", "$1($2 = [$3])");
  }
}

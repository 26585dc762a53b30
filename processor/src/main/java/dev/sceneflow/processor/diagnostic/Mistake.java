package dev.sceneflow.processor.diagnostic;

import dev.sceneflow.model.Severity;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The catalogue of mistakes in a declaration. Each text says what is wrong and then how to fix it.
 * Several mistakes may share a code, when they are one kind to the user.
 */
public enum Mistake {
  NO_INITIAL(
      "no-initial",
      "No scene is the initial one. Write @Scene(initial = true) on the scene that the game starts at, or pass -Asceneflow.library=true if this module is a library of scenes."),
  TWO_INITIAL(
      "two-initial",
      "%s and %s are both initial. Keep initial = true on one, and give the other entry = true if it is another way to start."),
  TWO_FAILURE("two-failure", "%s and %s are both the failure scene. Keep failure = true on one."),
  START_WITH_ARGUMENTS(
      "start-with-arguments",
      "%s is the %s scene, so no caller can pass its @Arg %s. Remove the parameter, or ask for a service instead."),

  NOT_A_CLASS(
      "bad-class",
      "%s cannot be instantiated. Put %s on a class or record that is not abstract; its supertypes may still declare hooks and transitions."),
  COMPACT_SOURCE(
      "bad-class",
      "%s is in a compact source file, whose classes generated code cannot name. Move it to a file of its own, or put the file's methods in a class."),
  INNER_CLASS("bad-class", "%s needs an instance of the class around it. Make it static."),
  KOTLIN_OBJECT(
      "bad-class",
      "%s is an object, but SceneFlow makes a fresh instance each time that it loads one. Make it a class, and keep what must outlast that in a service."),
  PRIVATE_CLASS(
      "bad-class",
      "%s is private, or inside a private class, so generated code cannot name it. Make it package-private."),
  GENERIC_CLASS(
      "bad-class",
      "%s has type parameters, which nothing could choose. Move them to a superclass."),
  TWO_KINDS("bad-class", "%s is both a @%s and a @%s. Make the %s a class of its own."),
  NO_CONSTRUCTOR("constructor", "%s has only private constructors. Make one package-private."),
  SEVERAL_CONSTRUCTORS(
      "constructor",
      "%s has several constructors, and SceneFlow will not guess. Remove all but one, or make the others private."),
  UNRESOLVED_TYPE(
      "unresolved-type",
      "%s uses a type or constant that does not exist. Check its spelling and import, or that the processor which generates it runs."),

  PRIMITIVE_SERVICE(
      "bad-parameter",
      "The parameter %2$s of %1$s would be a service, and a primitive cannot be one. Mark it @Arg if a scene's caller passes it, or wrap it in a type of your own."),
  HOOK_TYPE_IN_CONSTRUCTOR(
      "bad-parameter",
      "The constructor of %s cannot ask for %s. Take it as a parameter of an @%s method."),
  FOREIGN_NAVIGATOR(
      "bad-parameter",
      "%s asks for %s, which is not its own navigator. Declare the transition on a scene or its group, and ask for that scene's navigator."),
  SCENE_AS_SERVICE(
      "bad-parameter",
      "%s asks for the scene %s, which is no service. Mark the parameter @Arg if the caller passes it, or keep what they share in a @SceneGroup."),
  SCENE_ONLY_PARAMETER(
      "bad-parameter",
      "The %2$s %1$s cannot ask for %3$s, which belongs to one scene's visit. Move the parameter to a scene."),
  NOT_THE_FAILURE_SCENE(
      "bad-parameter",
      "%s asks for the SceneFailure, which only the failure scene gets. Write @Scene(failure = true), or remove the parameter."),
  NO_GLOBALS(
      "no-global-navigator",
      "%s asks for the GlobalNavigator, but no scene can be reached through it. Put @FromAnywhere on a scene, or remove the parameter."),
  GLOBALS_IN_LIBRARY(
      "no-global-navigator",
      "%s asks for the GlobalNavigator, which belongs to the game and not to a library. Ask for a service of your own, which the game can implement with it."),
  HIDDEN_TYPE(
      "hidden-type",
      "%s needs the type %s, which cannot be named from %s. Make that type public, in a named package."),
  PRIVATE_TYPE(
      "hidden-type",
      "%s uses the private type %s, which generated code cannot name. Make it package-private."),

  NOT_A_GROUP(
      "not-a-group",
      "%s names %s as its group, which is no @SceneGroup. Annotate that class, or name another."),
  GROUP_CYCLE(
      "group-cycle",
      "The group %s encloses itself. Remove a parent so that the groups form a tree."),
  OUTSIDE_GROUP(
      "outside-group",
      "%s asks for the group %s, which does not enclose it. Name that group in @Scene(group = ...), @SceneLayer(group = ...) or @SceneGroup(parent = ...)."),
  GROUP_HOOK(
      "group-hook",
      "The group %3$s cannot have an %1$s hook; groups have only @OnLoad, @OnUnload, @OnFocus, @OnSuspend and @OnResume. Move %2$s to a member scene, or to a @SceneLayer(group = %3$s.class)."),
  LAYER_HOOK(
      "layer-hook",
      "The layer %3$s cannot have an %1$s hook, which is part of a scene's visit. Make %2$s an @OnLoad or @OnUnload hook, or move it to a scene."),
  LAYER_WAY_OUT(
      "layer-transition",
      "The layer %s cannot have a @%s, since it is never on the stack. Put @FromAnywhere on the target and ask for the GlobalNavigator, or move the annotation to a scene or a group."),
  OUTSIDE_LAYER(
      "outside-group",
      "%s asks for the layer %s, which loads with the group %s, and that does not enclose it. Put %1$s inside that group, or make the layer game-wide."),
  LATER_LAYER(
      "layer-order",
      "%s asks for the layer %s, which does not load before it. Give %1$s an order above %3$s."),

  NOT_A_SCENE(
      "not-a-scene",
      "The transition from %s leads to %s, which is no scene. Annotate that class with @Scene, or name another."),
  UNRESOLVED_TARGET(
      "unresolved-type",
      "A transition from %s leads to a class that does not exist. Check its spelling and import, or that the processor which generates it runs."),
  BAD_NAME(
      "bad-name",
      "The transition from %s to %s cannot be called \"%s\". Set name = \"...\" to a Java identifier that is no keyword and no method of Object."),
  DUPLICATE_NAME(
      "duplicate-name",
      "The transition from %s to %s is called %s, and so is one that %s declares. Give one of them another name = \"...\", or remove it."),
  TWO_RESULTS(
      "two-results",
      "%s declares a @Back with the result %s, and %s one with %s. A scene has one result type: make them agree."),
  PRIMITIVE_RESULT(
      "bad-result",
      "%s goes back with a primitive, which an Optional cannot hold. Write result = %s.class."),
  POLLED_RESULT(
      "bad-result",
      "%s is polled, so it has no result to go back with. Move @Back(result = ...) to the class, and call back(result)."),
  MISSING_GUARD(
      "missing-guard",
      "The transition from %s to %s has the guard \"%s\", but there is no such method.%s Give the name of a boolean method without parameters."),
  BAD_GUARD(
      "bad-guard",
      "The guard %s of the transition from %s to %s must be an instance method that returns boolean, takes no parameters and is not private."),
  BAD_POLLED_METHOD(
      "bad-polled-method",
      "%s is polled, so it must be an instance method that returns boolean, takes no parameters and is not private. Change it, or move the annotation to the class."),
  NEEDS_ARGUMENTS(
      "needs-arguments",
      "The transition from %s to %s fires by itself, so nothing can pass the @Arg %s. Declare it on the class with no afterMillis, and call the navigator."),
  POLLED_AND_TIMED(
      "bad-timing",
      "The transition from %s to %s is both polled and timed. Remove afterMillis, or move the annotation to the class and use a guard."),
  NEGATIVE_TIME("bad-timing", "The transition from %s to %s has %s = %s. Make it 0 or more."),
  SHADER_AND_EFFECT(
      "shader-and-effect",
      "The transition from %s to %s has both a shader and an effect. Remove one."),
  MISSING_SHADER(
      "missing-shader",
      "The transition from %s to %s has the shader \"%s\", but there is no such resource. Give its path from the resource root, or name that root with -Asceneflow.resources=DIR."),
  RENEW_OUTSIDE(
      "bad-renew",
      "The transition from %s to %s cannot renew %s, which is no group around its target. Name the target's @SceneGroup, or one that encloses that."),
  RENEW_AND_PRELOAD(
      "bad-renew",
      "The transition from %s to %s cannot both renew and preload, since the old scene needs its group for as long as it runs. Remove preload."),
  RENEW_IN_USE(
      "bad-renew",
      "%s cannot renew %s, since its member %s can stay on the stack beneath. Use kind = TransitionKind.RESET."),
  VIA_NO_SCENE(
      "bad-via",
      "The transition from %s to %s goes via %s, which is no scene. Annotate that class with @Scene, or name another."),
  VIA_ARGUMENTS(
      "bad-via",
      "The transition from %s to %s goes via %s, whose @Arg %s nothing could pass. Remove it; the scene's hooks may take a Loading."),
  VIA_WAY_OUT(
      "bad-via",
      "The transition from %s to %s goes via %s, which has a @%s of %s. Remove that, since the scene leaves by itself when the target is prepared."),
  VIA_SAVED(
      "bad-via",
      "The transition from %s to %s goes via %s, which is @Saved. Remove that, since a snapshot has the target in its place."),
  VIA_AND_PRELOAD(
      "bad-via",
      "The transition from %s to %s has both via and preload, which each say what is shown while the target prepares. Remove one."),
  ENTRANCE_TYPE(
      "bad-entrance",
      "The @Arg %s of %s is an entrance, which is the id of an object. Make it a String."),
  ENTRANCE_WITHOUT_PLACE(
      "bad-entrance",
      "The @Arg %s of %s is an entrance, so the same call must pass the place that it is in. Give the scene definitions, or exactly one @Arg of a definition enum."),
  GLOBAL_REPLACE(
      "global-replace",
      "@FromAnywhere on %s cannot be a REPLACE, since any scene could be on top. Use RESET or PUSH."),

  PRIVATE_HOOK(
      "bad-hook",
      "The %s hook %s is private, so generated code cannot call it. Make it package-private."),
  STATIC_HOOK("bad-hook", "The %s hook %s is static, but hooks run on an instance. Remove static."),
  HOOK_RETURNS(
      "bad-hook", "The %s hook %s returns a value, which nothing would read. Make it void."),
  SUSPEND_HOOK(
      "bad-hook",
      "The %s hook %s suspends, but a hook must be done when it returns. Remove suspend. Work that waits goes in an @OnPrepare hook, which runs off the game thread and may call runBlocking."),
  HOOK_PARAMETER("hook-parameter", "The %s hook %s cannot take %s. It may take %s."),
  NAMESAKE_HOOK_PARAMETER("hook-parameter", "The %s hook %s cannot take %s. Import %s instead."),
  REPEATED_HOOK_PARAMETER("hook-parameter", "The %s hook %s takes %s twice. Remove one."),
  HIDDEN_METHOD(
      "hidden-method",
      "%s inherits %s from another module, where generated code cannot call it. Make that method public."),
  UNSAVABLE_TYPE(
      "unsavable-type",
      "%s holds a %s, which cannot be saved. Use a primitive, a String, an enum, or a record, sealed type, array, List, Set or Map of those; or write a Saved.Codec for it, and put @Saved(codec = ...) on that member, or on the class that declares it."),
  BAD_CODEC(
      "bad-codec",
      "Generated code cannot make %2$s, the codec of %1$s. Make it a class that is not abstract, inner or generic, with a constructor that takes nothing, throws nothing, and is public if it is in another package."),
  PRIVATE_SAVED_FIELD(
      "bad-saved-field",
      "The @Saved field %s is %s, so generated code cannot set it. Make it package-private."),
  FIXED_SAVED_FIELD(
      "bad-saved-field",
      "The @Saved field %s is %s, so a restore cannot set it on an instance. Remove %2$s."),
  HIDDEN_SAVED_FIELD(
      "bad-saved-field",
      "The @Saved field %s cannot be reached from %s. Make it public if it is in another package, and rename any field that hides it."),
  SAVED_FIELD_ALONE(
      "bad-saved-field",
      "The field %s is @Saved, but no snapshot has its class. Put @Saved on %s too."),
  SAVED_ID_CLASH(
      "saved-id-clash",
      "In a save, %s would mean both %s and %s. Give one of them another name with @Saved(id = \"...\")."),
  UNSAVED_GROUP(
      "unsaved-beneath",
      "%s is @Saved, but its group %s is not, so a restore would lose what the group holds. Put @Saved on %2$s, and on the fields that should last."),
  UNSAVED_BENEATH(
      "unsaved-beneath",
      "%1$s is @Saved, but %3$s can put it above %2$s, which is not, and a snapshot ends at the first scene that is not. Put @Saved on %2$s, or make that transition a REPLACE or a RESET."),
  RESULT_LAMBDA(
      "result-method",
      "%s awaits a result while the @Saved %s is on the stack, and a lambda cannot be saved. Write onResult = \"answered\", and a method void answered(Optional<%s> result)."),
  GLOBAL_SAVED_RESULT(
      "result-method",
      "%s awaits a result while the @Saved %s is on the stack, and its lambda cannot be saved. Push it from a scene, with onResult; or remove @Saved, or the %s result."),
  NO_RESULT_TO_AWAIT(
      "result-method",
      "The transition from %s to %s has an onResult, but gets no result. Make it a PUSH of a scene with @Back(result = ...), or remove onResult."),
  BAD_RESULT_METHOD(
      "result-method",
      "The transition from %s to %s hands its result to \"%s\". Give %1$s a method void %3$s(Optional<%s> result) that is neither private nor static, and is public if it is inherited from another package."),
  BAD_MIGRATION(
      "bad-migration",
      "The migration %s must be static, declare no exception, not be private, and be public if it is in another package than the saved class."),
  MIGRATION_TARGET(
      "bad-migration",
      "The migration %s makes %s, which is the id of no saved argument, field or component there.%s"),
  MIGRATION_PARAMETERS(
      "bad-migration",
      "The migration %s has %s parameters, and names %s old values. In from = {...}, give each parameter the name that it has in the old save."),
  MIGRATION_RESULT(
      "bad-migration",
      "The migration %s returns %s. Make it return %s, the type of what it makes."),
  PLACE_NOT_GONE(
      "bad-saved-place",
      "%s still has the place %s, so a save that names it means that one. Remove this @Saved.Place, or rename the file."),
  NO_SUCH_PLACE(
      "bad-saved-place",
      "%s has no place %s to take over.%s A @Saved.Place goes on the scene that has the definitions."),
  NO_RELEASES(
      "option",
      "-Asceneflow.saves names %s, which is no folder. Make it and put each release's saves.json in it, or leave the option out until the first release."),
  BAD_RELEASE(
      "save-break",
      "%s: %s No build can be checked against that release until its saves.json is put back."),
  BREAK_CLASS_GONE(
      "save-break",
      "%s They hold the %s \"%s\", and nothing is @Saved under that id now. If it was renamed, write @Saved(was = \"%3$s\") on it. If it is gone, write @Restore(dropped = \"%3$s\")."),
  BREAK_VALUE_GONE(
      "save-break",
      "%s They hold the %3$s \"%4$s\" of %2$s, which nothing reads now. If it was renamed, write @Saved(was = \"%4$s\") on it. If it is gone, write @Saved(dropped = \"%4$s\") on %2$s. To convert it, write a @Saved.Migration(to = \"...\", from = \"%4$s\")."),
  BREAK_CHOICE_GONE(
      "save-break",
      "%s They may hold the %3$s \"%4$s\" of %2$s, which is gone. Write @Saved(was = \"%4$s\") on the one that takes over, or @Saved(dropped = \"%4$s\") on %2$s."),
  BREAK_PLACE_GONE(
      "save-break",
      "%s They may hold the place \"%3$s\" of %2$s, which is gone. Name the place that takes over on its scene: @Saved.Place(was = \"%3$s\", now = \"...\")."),
  BREAK_ENTRANCE(
      "save-break",
      "%s They may enter the place \"%s\" at \"%s\", and it has no such object now. Keep an object with that id, or give the @Arg another @Saved(id = \"...\") and a @Saved.Migration from \"%s\"."),
  BREAK_TYPE(
      "save-break",
      "%s They hold %s.%s as %s, which cannot be read as %s. Give it a new name in saves, with @Saved(id = \"...\"), and either a @Saved.Migration from \"%s\" or @Saved(dropped = \"%6$s\") on %2$s."),
  BREAK_SUBTYPE(
      "save-break",
      "%s They hold the subtype \"%3$s\" of %2$s as another kind of type. Keep it as it was, or give the new one another @Saved(id = \"...\") and drop the old one."),
  BREAK_NEW_VALUE(
      "save-break",
      "%s They have no value for the %3$s \"%4$s\" of %2$s. Give it a default in %2$s: @Saved.Migration(to = \"%4$s\") static %5$s ...()."),
  BREAK_DROPPED_VALUE(
      "save-break",
      "%s In them, %s.%s may be a %s that is dropped. Name one that takes over, with was, or give it a default in %2$s: @Saved.Migration(to = \"%s\")."),
  BREAK_MIGRATION(
      "save-break",
      "%s The migration %s.%s takes \"%s\", which they hold as %s, and not each such value can be read as %s. Give the parameter the old type."),
  BREAK_TWO_NAMES(
      "save-break",
      "%s In %s, was makes one of \"%s\" and \"%s\", and they hold both. Drop one, or combine the two in a @Saved.Migration."),
  BREAK_BOTTOM(
      "save-break",
      "%s They may have %s at the bottom of the stack, where the flow no longer allows it. Allow it, as with @Scene(entry = true), or give those saves up with @Restore(dropped = \"%s\")."),
  BREAK_STACK(
      "save-break",
      "%s They may have %s above %s by the push %s, which the flow no longer has. Keep it, under that name = \"%4$s\", or have those saves continue beneath it with @Restore(dropped = \"%s\")."),
  BREAK_NOT_GAME_WIDE(
      "save-break",
      "%s They hold %s as a game-wide layer, which restoreLayers sets and takeLayers takes, and now it lives only in a group. Keep it game-wide, or accept that with @Restore(dropped = \"%s\")."),
  BREAK_LEFT_GROUP(
      "save-break",
      "%s They hold %3$s for %2$s, which no longer runs with it, so its fields would be lost. Put the two together again, or accept that with @Restore(dropped = \"%4$s\")."),
  STRAY_ANNOTATION(
      "stray-annotation",
      "%s has no effect, since %s is no scene, group or layer, and no supertype of one. Add @Scene or @SceneLayer, or make the class abstract if it is meant as a base."),
  STRAY_GLOBAL(
      "stray-annotation",
      "@FromAnywhere has no effect, since %s is no scene. Move it to a @Scene class."),
  LOST_ANNOTATION(
      "stray-annotation",
      "%s has no effect in %s, since kapt hides its function from SceneFlow. Give that function a name that Java allows, and no value class among its types."),
  STRAY_ARGUMENT(
      "stray-annotation",
      "@Arg has no effect on the method %s. Move it to a parameter of the scene's constructor."),

  MAPS_WITHOUT_DEFINITIONS(
      "definitions",
      "%s has @TiledMaps, but names no folder of maps. Write @Scene(definitions = \"folder\")."),
  STATE_WITHOUT_DEFINITIONS(
      "definitions",
      "%s asks for a SceneState, which is made from a definition. Write @Scene(definitions = \"folder\")."),
  DEFINITION_ARGUMENT(
      "definitions",
      "%s has definitions, so its constructor must say which one a visit runs. Give it exactly one parameter @Arg %s."),

  NAME_CLASH(
      "name-clash",
      "SceneFlow generates %s for %s, but that name is taken by %s. Rename or move one of them."),
  DELETED_CLASS(
      "unresolved-type",
      "%s names %s, whose source has been deleted. Restore it, or remove what names it."),
  LATE_SCENE(
      "late-scene",
      "%s was generated after the registry was written. Declare a transition to it on a scene that exists from the start, and the registry will wait for it."),
  UNPROCESSED_SCENE(
      "library",
      "%s comes from a library that has no binding for it. Compile that library with the SceneFlow processor and -Asceneflow.library=true."),
  UNREADABLE_SCENE(
      "library",
      "%s is in a package that this module cannot read. Add \"exports %s;\" to the module %s, and \"requires %3$s;\" to this one."),
  NO_RUNTIME(
      "setup",
      "The generated code needs SceneFlow's runtime, which this compile cannot see. Add the dependency dev.sceneflow:sceneflow-runtime and, in a module-info, \"requires dev.sceneflow.runtime;\". A libGDX game takes sceneflow-gdx instead."),
  UNCORRECTED_TYPE(
      "setup",
      "%s uses a type that kapt has not named, such as a navigator that is yet to be generated. Set correctErrorTypes to true in kapt's configuration."),
  OLD_JAVA(
      "setup",
      "The generated code needs Java 17, but the sources are compiled as Java %s. Pass --release 17, or set maven.compiler.release to 17."),
  CANNOT_WRITE(
      "cannot-write",
      "Cannot write %s (%s). Check that the output folders are writable and that the locale can spell the name, then build from clean."),

  OUTDATED_COPY(
      "cannot-write",
      "This compile was given an outdated copy of %s, which the compiler would not let SceneFlow replace. It is deleted now: compile again."),
  UNKNOWN_OPTION("option", "There is no option -A%s.%s The options are %s."),
  UNKNOWN_CHECK("option", "-A%s names no check.%s The checks are %s."),
  BAD_OPTION_VALUE("option", "-A%s cannot be \"%s\".%s Use %s.");

  private final String code;
  private final String text;

  Mistake(String code, String text) {
    this.code = code;
    this.text = text;
  }

  /** The name between the brackets of a message. */
  public String code() {
    return code;
  }

  /** This mistake as made at {@code site}, or in no one place. */
  public Diagnostic at(@Nullable Site site, Object... details) {
    Severity severity = code.equals(STRAY_ANNOTATION.code) ? Severity.WARNING : Severity.ERROR;
    boolean kotlin = site != null && site.language() == Language.KOTLIN;
    String wording = kotlin ? KotlinWording.of(this).orElse(text) : text;
    return Diagnostic.of(code, severity, String.format(Locale.ROOT, wording, details), site);
  }

  /** The same, for a reader whose mistakes all start with the same details. */
  public Diagnostic about(Site site, List<?> subject, Object[] more) {
    return at(site, Stream.concat(subject.stream(), Stream.of(more)).toArray());
  }
}

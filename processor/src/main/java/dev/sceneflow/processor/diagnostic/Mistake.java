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

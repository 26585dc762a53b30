/**
 * Declares the flow between a game's screens.
 *
 * <p>A <b>scene</b> is a class marked {@link dev.sceneflow.annotations.Scene}, and a <b>visit</b>
 * is one stay in it. A <b>transition</b> is a declared way out: {@link
 * dev.sceneflow.annotations.Transition}, {@link dev.sceneflow.annotations.Back} or {@link
 * dev.sceneflow.annotations.Exit}. Together they make the <b>flow</b>, which the compiler checks
 * and draws.
 *
 * <p>A <b>hook</b> is a method with one of the {@code On} annotations. It takes any of the
 * parameters that its kind offers, in any order, may be package-private and may throw checked
 * exceptions. Inherited hooks run once, base first; hide and unload hooks run base last.
 */
package dev.sceneflow.annotations;

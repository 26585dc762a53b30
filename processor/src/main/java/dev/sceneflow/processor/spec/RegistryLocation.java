package dev.sceneflow.processor.spec;

import com.squareup.javapoet.ClassName;

/**
 * Where the game's registry goes.
 *
 * @param test whether that package has another build's registry, which this one must not hide
 */
public record RegistryLocation(String packageName, boolean test) {
  public ClassName registry() {
    return ClassName.get(packageName, test ? "TestSceneRegistry" : "SceneRegistry");
  }

  public ClassName globalNavigator() {
    return ClassName.get(packageName, test ? "TestGlobalNavigator" : "GlobalNavigator");
  }
}

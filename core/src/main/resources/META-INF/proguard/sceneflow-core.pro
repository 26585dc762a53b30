# Android has neither, and the core looks before it uses them.
-dontwarn jdk.jfr.**
-dontwarn java.lang.System$Logger**

# Development mode is an optional jar.
-dontwarn dev.sceneflow.runtime.devtools.Toolbox

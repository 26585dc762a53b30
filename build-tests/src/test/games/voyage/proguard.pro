# The rules that this game needs on SceneFlow 1.0.0, and java.xml, which Tiled's maps are read with.
# A later release must need no more.
-libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
-libraryjars <java.home>/jmods/jdk.jfr.jmod(!**.jar;!module-info.class)
-libraryjars <java.home>/jmods/java.xml.jmod(!**.jar;!module-info.class)
-dontwarn org.joml.**,org.lwjgl.**
-keep class org.lwjgl.** { *; }
-keepclassmembers enum * { public static **[] values(); }
-keepclasseswithmembers public class voyage.* { public static void main(java.lang.String[]); }

# Only to save time.
-dontoptimize

# A service whose interface keeps its name, and whose provider does not, is the hard case.
-keepnames interface dev.sceneflow.**

package dev.sceneflow.builds;

import com.android.tools.r8.ClassFileResourceProvider;
import com.android.tools.r8.JdkClassFileProvider;
import com.android.tools.r8.OutputMode;
import com.android.tools.r8.ProgramResource;
import com.android.tools.r8.R8;
import com.android.tools.r8.R8Command;
import com.android.tools.r8.origin.Origin;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * R8, as an Android build runs it: with the rules in the jars, and failing on a class that is
 * missing.
 */
final class Shrinker {
  private Shrinker() {}

  static Path shrink(
      List<Path> program, List<Path> libraries, String main, OutputMode mode, Path output)
      throws Exception {
    R8Command.Builder r8 =
        R8Command.builder()
            .addProgramFiles(program)
            .addClasspathFiles(libraries)
            .addLibraryResourceProvider(new AndroidsShare(JdkClassFileProvider.fromSystemJdk()))
            .addProguardConfiguration(
                List.of(
                    "-keep class " + main + " { public static void main(java.lang.String[]); }",
                    // As in Android's default rules.
                    "-keepclassmembers enum * { public static **[] values(); }"),
                Origin.unknown())
            .setOutput(output, mode);
    R8.run((mode == OutputMode.ClassFile ? r8 : r8.setMinApiLevel(26)).build());
    return output;
  }

  /** Hides what no Android has. */
  private record AndroidsShare(ClassFileResourceProvider jdk) implements ClassFileResourceProvider {
    @Override
    public Set<String> getClassDescriptors() {
      return jdk.getClassDescriptors().stream()
          .filter(AndroidsShare::isOnAndroid)
          .collect(Collectors.toSet());
    }

    @Override
    public ProgramResource getProgramResource(String descriptor) {
      return isOnAndroid(descriptor) ? jdk.getProgramResource(descriptor) : null;
    }

    private static boolean isOnAndroid(String descriptor) {
      return !descriptor.matches(
          "L(jdk/(jfr|incubator)/|sun/misc/|java/awt/|java/lang/System.Logger).*");
    }
  }
}

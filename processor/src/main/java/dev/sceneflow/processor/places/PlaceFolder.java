package dev.sceneflow.processor.places;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeSpec;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.definition.SourceFolders;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.processor.compiler.Mirror;
import dev.sceneflow.processor.compiler.ResourceFinder;
import dev.sceneflow.processor.diagnostic.Diagnostic;
import dev.sceneflow.processor.diagnostic.Site;
import dev.sceneflow.processor.diagnostic.SourcePosition;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The definition files of one scene. */
final class PlaceFolder {
  private static final PlaceFormat FORMAT = PlaceFormat.JSON;

  /** Each constant takes 20 bytes of the enum's initializer, and a method may have 64 KiB. */
  static final int MAX_PLACES = 2500;

  private final Site scene;
  private final String folder;
  private final ClassName enumName;
  private final Map<String, PlaceSource> placesByFoldedName = new LinkedHashMap<>();
  private final List<Diagnostic> faults = new ArrayList<>();

  private PlaceFolder(Site scene, String folder, ClassName enumName) {
    this.scene = scene;
    this.folder = folder;
    this.enumName = enumName;
  }

  /** Reads the folder that {@code scene} names. Whatever is wrong, {@link PlaceGraph} reports. */
  static PlaceFolder read(ResourceFinder finder, Site scene, String folder, ClassName enumName) {
    PlaceFolder result = new PlaceFolder(scene, SourceFolders.normalize(folder), enumName);
    if (result.folder.isEmpty() || List.of(result.folder.split("/")).contains("..")) {
      result.refuse("must be a folder below the class path's root, such as \"world\".");
    } else {
      finder
          .find(folder)
          .ifPresentOrElse(
              result::readAll, () -> result.refuse("was not found. " + finder.advice()));
    }
    return result;
  }

  /** The enum of the places. It compiles even if the files are broken. */
  TypeSpec.Builder enumType(List<Mirror> formerPlaces) {
    return DefinitionEnum.of(enumName, scene(), places(), formerPlaces);
  }

  String scene() {
    return scene.type();
  }

  String typeName() {
    return enumName.canonicalName();
  }

  List<PlaceSource> places() {
    return List.copyOf(placesByFoldedName.values());
  }

  /** The faults of the folder and of its files' names. */
  List<Diagnostic> faults() {
    return faults;
  }

  /** A fault in one of the files. */
  Diagnostic diagnose(Path file, Fault fault) {
    SourcePosition at =
        new SourcePosition(file, fault.position().line(), fault.position().column());
    return diagnose(fault.code(), Severity.ERROR, at, fault.message());
  }

  /** The message repeats the position, since a compiler can only point at Java sources. */
  Diagnostic diagnose(String code, Severity severity, SourcePosition at, String message) {
    String located = at.file() + ":" + at.line() + ":" + at.column() + ": " + message;
    return new Diagnostic(code, severity, located, scene, at, List.of(scene()), List.of());
  }

  private void readAll(Path directory) {
    if (!Files.isDirectory(directory)) {
      refuse("is a file. Name the folder that holds one .json file for each place.");
      return;
    }
    try (Stream<Path> entries = Files.list(directory)) {
      List<Path> files =
          entries
              .filter(PlaceFolder::isDefinition)
              .sorted(Comparator.comparing(PlaceFolder::fileName))
              .toList();
      if (files.isEmpty()) {
        refuse("has no .json file. Add one for each place to " + directory + ".");
      } else if (files.size() > MAX_PLACES) {
        refuse(
            "has %s places, and an enum has room for %s. Share them among several scenes."
                .formatted(files.size(), MAX_PLACES));
      } else {
        for (Path file : files) {
          readOne(file);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      refuse("could not be read: " + e);
    }
  }

  private static boolean isDefinition(Path file) {
    return FORMAT.placeIn(fileName(file)).isPresent() && Files.isRegularFile(file);
  }

  private void readOne(Path file) throws IOException {
    String fileName = fileName(file);
    String name = FORMAT.placeIn(fileName).orElseThrow();
    Optional<String> constant = ConstantNames.of(name);
    if (constant.isEmpty()) {
      refuseName(
          file,
          "No Java name can be made of %s. Put a letter or a digit in the file's name."
              .formatted(Spelling.quote(name)));
      return;
    }
    PlaceSource namesake = placesByFoldedName.get(Spelling.fold(constant.get()));
    if (namesake != null) {
      refuseName(
          file,
          "This file and %s would both be the place %s, since case and separators do not count. Rename one."
              .formatted(fileName(namesake.file()), namesake.constant()));
      return;
    }
    String resource = folder + "/" + fileName;
    Faults found = new Faults();
    DefinitionFile content =
        FORMAT.read(resource, PlaceFormat.Resources.around(file, resource), found);
    placesByFoldedName.put(
        Spelling.fold(constant.get()),
        new PlaceSource(name, constant.get(), resource, file, content, found.list()));
  }

  private static String fileName(Path file) {
    return String.valueOf(file.getFileName());
  }

  private void refuse(String reason) {
    String subject = Spelling.quote(folder) + " of " + Names.simple(scene());
    String message = "The definitions folder " + subject + " " + reason;
    faults.add(
        Diagnostic.of("definitions-folder", Severity.ERROR, message, scene)
            .about(List.of(scene()), List.of()));
  }

  private void refuseName(Path file, String message) {
    faults.add(diagnose("place-name", Severity.ERROR, new SourcePosition(file, 1, 1), message));
  }
}

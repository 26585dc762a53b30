package dev.sceneflow.processor.places;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.TypeSpec;
import dev.sceneflow.model.Severity;
import dev.sceneflow.model.TiledMapsInfo;
import dev.sceneflow.model.definition.DefinitionFile;
import dev.sceneflow.model.definition.PlaceFormat;
import dev.sceneflow.model.definition.SourceFolders;
import dev.sceneflow.model.internal.Names;
import dev.sceneflow.model.internal.Spelling;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Faults;
import dev.sceneflow.model.tiled.TiledSurvey;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The definition files of one scene. */
final class PlaceFolder {
  /** Each constant takes 20 bytes of the enum's initializer, and a method may have 64 KiB. */
  static final int MAX_PLACES = 2500;

  private final Site scene;
  private final String folder;
  private final ClassName enumName;
  private final Map<String, PlaceSource> placesByFoldedName = new LinkedHashMap<>();
  private final List<Diagnostic> faults = new ArrayList<>();
  private @Nullable TiledMapsCheck mapsCheck;
  private PlaceFormat format = PlaceFormat.JSON;

  private PlaceFolder(Site scene, String folder, ClassName enumName) {
    this.scene = scene;
    this.folder = folder;
    this.enumName = enumName;
  }

  /** Reads the folder that {@code scene} names. Whatever is wrong, {@link PlaceGraph} reports. */
  static PlaceFolder read(
      ResourceFinder finder,
      Site scene,
      String folder,
      ClassName enumName,
      Optional<TiledMapsInfo> maps) {
    PlaceFolder result = new PlaceFolder(scene, SourceFolders.normalize(folder), enumName);
    maps.ifPresent(result::useTiled);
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

  /** The check of the scene's {@code @TiledMaps}, if it has that. */
  Optional<TiledMapsCheck> mapsCheck() {
    return Optional.ofNullable(mapsCheck);
  }

  /** A name that no map has is told once, and not for each map that has one like it. */
  List<Diagnostic> warningsAboutMaps() {
    if (mapsCheck == null) {
      return List.of();
    }
    List<Diagnostic> found = new ArrayList<>(mapsCheck.againstMaps());
    for (TiledSurvey.Slip slip :
        found.isEmpty() ? mapsCheck.maps().slips() : List.<TiledSurvey.Slip>of()) {
      Path file =
          places().stream()
              .filter(place -> place.resource().equals(slip.resource()))
              .findFirst()
              .orElseThrow()
              .file();
      found.add(
          diagnose(
              TiledMapsCheck.CODE,
              Severity.WARNING,
              new SourcePosition(file, slip.position().line(), slip.position().column()),
              slip.message()));
    }
    return found;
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

  private void useTiled(TiledMapsInfo declared) {
    TiledSurvey survey = new TiledSurvey(declared);
    format = survey;
    mapsCheck = new TiledMapsCheck(scene.annotation("TiledMaps", 0), declared, survey);
  }

  private void readAll(Path directory) {
    if (!Files.isDirectory(directory)) {
      refuse("is a file. Name the folder that holds one .json file for each place.");
      return;
    }
    try {
      FolderListing listing = FolderListing.of(directory);
      if (mapsCheck == null && !listing.maps().isEmpty()) {
        askForTiledMaps(listing);
      }
      List<Path> files = format.equals(PlaceFormat.JSON) ? listing.json() : listing.tiled();
      if (files.isEmpty()) {
        refuse(
            "has no "
                + (mapsCheck == null ? ".json file" : "Tiled map")
                + ". Add one for each place to "
                + directory
                + ".");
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

  /** A game may keep maps for its own use beside its JSON places, so that is only noted. */
  private void askForTiledMaps(FolderListing listing) {
    String message =
        "This is a Tiled map. Add @TiledMaps to %s, to make a place of each in this folder."
            .formatted(Names.simple(scene()));
    Severity severity = listing.needsTiled() ? Severity.ERROR : Severity.NOTE;
    faults.add(
        diagnose(
            TiledMapsCheck.CODE,
            severity,
            new SourcePosition(listing.maps().get(0), 1, 1),
            message));
    if (listing.needsTiled()) {
      format = new NamesOnly();
    }
  }

  private void readOne(Path file) throws IOException {
    String fileName = FolderListing.nameOf(file);
    String name = format.placeIn(fileName).orElseThrow();
    Optional<String> constant =
        ConstantNames.of(mapsCheck == null ? name : ConstantNames.withSigns(name));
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
              .formatted(FolderListing.nameOf(namesake.file()), namesake.constant()));
      return;
    }
    String resource = folder + "/" + fileName;
    Faults found = new Faults();
    DefinitionFile content =
        format.read(resource, PlaceFormat.Resources.around(file, resource), found);
    placesByFoldedName.put(
        Spelling.fold(constant.get()),
        new PlaceSource(name, constant.get(), resource, file, content, found.list()));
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

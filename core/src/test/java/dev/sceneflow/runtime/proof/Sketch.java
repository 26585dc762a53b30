package dev.sceneflow.runtime.proof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.sceneflow.annotations.Check;
import dev.sceneflow.model.Finding;
import dev.sceneflow.model.GroupInfo;
import dev.sceneflow.model.LayerInfo;
import dev.sceneflow.model.SceneInfo;
import dev.sceneflow.model.TransitionInfo;
import dev.sceneflow.model.TransitionInfo.Kind;
import dev.sceneflow.runtime.spi.Parameter;
import dev.sceneflow.runtime.support.Puppet;
import dev.sceneflow.runtime.support.Puppet.Campaign;
import dev.sceneflow.runtime.support.Puppet.Dialog;
import dev.sceneflow.runtime.support.Puppet.Hud;
import dev.sceneflow.runtime.support.Puppet.Level;
import dev.sceneflow.runtime.support.Puppet.LoadScreen;
import dev.sceneflow.runtime.support.Puppet.Oops;
import dev.sceneflow.runtime.support.Puppet.Pause;
import dev.sceneflow.runtime.support.Puppet.Title;
import dev.sceneflow.runtime.support.Puppet.Toasts;
import dev.sceneflow.runtime.support.TestFlow;
import dev.sceneflow.runtime.world.DefinitionKey;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small random flow, which can be changed a little at a time. Level has places, in most. */
final class Sketch {
  private static final List<Class<? extends Puppet>> SCENES =
      List.of(Title.class, Level.class, Pause.class, Dialog.class, Oops.class);
  private static final String GROUP = Campaign.class.getCanonicalName();

  private final Random random;
  private final boolean hasPlaces;
  private final Map<Class<? extends Puppet>, Set<Trait>> traits = new LinkedHashMap<>();
  private final List<Way> ways = new ArrayList<>();
  private final List<Door> doors = new ArrayList<>();
  private final Class<? extends Puppet> takerOfGlobals;
  private int names;

  Sketch(Random random) {
    this.random = random;
    hasPlaces = random.nextInt(3) > 0;
    takerOfGlobals =
        random.nextInt(4) == 0 ? any(List.of(Campaign.class, Hud.class, Toasts.class)) : null;
    for (Class<? extends Puppet> scene : SCENES.subList(0, 3 + random.nextInt(3))) {
      Set<Trait> own = EnumSet.noneOf(Trait.class);
      Stream.of(Trait.values())
          .filter(trait -> random.nextInt(100) < trait.percent)
          .forEach(own::add);
      traits.put(scene, own);
    }
    for (int i = 0; i < traits.size() + 2; i++) {
      addWay(any(List.copyOf(traits.keySet())));
    }
  }

  /** Changes something near a finding, as its author might. */
  void meddleWith(Finding finding) {
    Class<? extends Puppet> scene = typeOf(any(finding.scenes()));
    if (finding.transition().isPresent() && !finding.transition().get().isGlobal()) {
      ways.removeIf(way -> way.name.equals(finding.transition().get().name()));
    } else {
      addWay(finding.check() == Check.UNREACHABLE ? any(List.copyOf(traits.keySet())) : scene);
    }
  }

  void grow() {
    addWay(any(List.copyOf(traits.keySet())));
  }

  TestFlow build() {
    TestFlow flow = new TestFlow();
    GroupInfo group = GroupInfo.named(GROUP);
    flow.group(
        Campaign.class, takerOfGlobals == Campaign.class ? group.withGlobalNavigator() : group);
    if (takerOfGlobals == Hud.class) {
      flow.layer(Hud.class, layer -> layer.within(GROUP).withGlobalNavigator());
    } else if (takerOfGlobals == Toasts.class) {
      flow.layer(Toasts.class, LayerInfo::withGlobalNavigator);
    }
    traits.forEach((scene, own) -> declare(flow, scene, own));
    for (Way way : ways) {
      way.sources.forEach(from -> declare(flow, from, way));
    }
    if (hasPlaces) {
      flow.scene(Level.class).definitions("world");
      flow.parameters(Level.class, Parameter.ofEnum("place", Room.class, Room.values()));
      Map<String, URL> files =
          Stream.of(Room.values())
              .collect(Collectors.toMap(Room::resource, room -> inMemory(fileOf(room))));
      flow.script.resources = files::get;
    }
    return flow;
  }

  @Override
  public String toString() {
    return traits
        + " takes globals: "
        + takerOfGlobals
        + "\n"
        + ways.stream().map(Way::toString).collect(joining("\n"))
        + "\n"
        + (hasPlaces
            ? Stream.of(Room.values()).map(room -> room + fileOf(room)).collect(joining("\n"))
            : "");
  }

  private void addWay(Class<? extends Puppet> from) {
    Kind kind =
        any(
            List.of(
                Kind.REPLACE,
                Kind.REPLACE,
                Kind.REPLACE,
                Kind.PUSH,
                Kind.PUSH,
                Kind.RESET,
                Kind.BACK,
                Kind.BACK,
                Kind.EXIT));
    Class<? extends Puppet> to =
        kind == Kind.BACK || kind == Kind.EXIT ? null : any(List.copyOf(traits.keySet()));
    boolean mayFireItself = !(hasPlaces && to == Level.class);
    boolean polled = mayFireItself && random.nextInt(5) == 0;
    long millis =
        mayFireItself && to != null && random.nextInt(polled ? 5 : 2) == 0
            ? 5 * random.nextInt(4)
            : -1;
    boolean ofGroup = traits.get(from).contains(Trait.MEMBER) && random.nextInt(3) == 0;
    Set<Class<? extends Puppet>> sources = new LinkedHashSet<>(List.of(from));
    if (ofGroup) {
      traits.keySet().stream()
          .filter(scene -> traits.get(scene).contains(Trait.MEMBER))
          .forEach(sources::add);
    } else if (random.nextInt(6) == 0) {
      // They inherit it from one base class.
      sources.add(any(List.copyOf(traits.keySet())));
    }
    Way way =
        new Way(
            "way" + names++,
            sources,
            kind,
            to,
            ofGroup,
            polled,
            millis,
            to != null && random.nextInt(3) == 0,
            any(
                List.of(
                    Load.PRELOAD,
                    Load.VIA,
                    Load.PLAIN,
                    Load.PLAIN,
                    Load.PLAIN,
                    Load.PLAIN,
                    Load.PLAIN,
                    Load.PLAIN)));
    ways.add(way);
    for (int i = 0; sources.contains(Level.class) && i < 2; i++) {
      if (random.nextBoolean()) {
        doors.add(new Door(any(List.of(Room.values())), way, any(List.of(Room.values()))));
      }
    }
  }

  private void declare(TestFlow flow, Class<? extends Puppet> scene, Set<Trait> own) {
    SceneInfo.Builder info =
        flow.scene(scene)
            .takesNavigator(
                own.contains(Trait.NAVIGATOR)
                    && !(hasPlaces && scene == Level.class && own.contains(Trait.DOORS_ONLY)));
    for (Trait trait : own) {
      switch (trait) {
        case GLOBAL_NAVIGATOR -> info.takesGlobalNavigator();
        case MEMBER -> info.group(GROUP);
        case ENTRY -> {
          if (scene == Oops.class) {
            info.failure();
          } else {
            info.entry();
          }
        }
        case RETAINED -> info.retain();
        case RESULT -> info.result(own.contains(Trait.OTHER_RESULT) ? "Y" : "X");
        case GLOBAL -> {
          if (own.contains(Trait.RESET)) {
            flow.globalReset(scene);
          } else {
            flow.globalPush(scene);
          }
        }
        default -> {}
      }
    }
  }

  private static void declare(TestFlow flow, Class<? extends Puppet> scene, Way way) {
    String from = flow.name(scene);
    TransitionInfo.Builder info =
        flow.add(
                switch (way.kind) {
                  case REPLACE -> TransitionInfo.replace(from, way.name, flow.name(way.to));
                  case PUSH -> TransitionInfo.push(from, way.name, flow.name(way.to));
                  case RESET -> TransitionInfo.reset(from, way.name, flow.name(way.to));
                  case BACK -> TransitionInfo.back(from, way.name);
                  case EXIT -> TransitionInfo.exit(from, way.name);
                })
            .afterMillis(way.millis);
    if (way.ofGroup) {
      info.group(GROUP);
    }
    if (way.polled) {
      info.condition(way.name);
    }
    if (way.guarded) {
      info.guard(way.name);
    }
    if (way.load == Load.PRELOAD && way.to != null) {
      info.preload();
    } else if (way.load == Load.VIA && way.to != null) {
      flow.scene(LoadScreen.class);
      info.via(flow.name(LoadScreen.class));
    }
  }

  /** The triggers stand in a row, ten units apart. */
  private String fileOf(Room room) {
    List<Door> own =
        doors.stream().filter(door -> door.room == room && ways.contains(door.way)).toList();
    return own.stream()
        .map(
            door ->
                "{center: [%s, 0], size: [1, 1], transition: '%s', args: {%s}}"
                    .formatted(
                        10 + 10 * own.indexOf(door),
                        door.way.name,
                        door.way.to == Level.class ? "place: '" + door.to + "'" : ""))
        .distinct()
        .collect(joining(", ", "{triggers: [", "]}"));
  }

  private static URL inMemory(String text) {
    try {
      return new URL(
          null,
          "memory:place",
          new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL url) {
              return new URLConnection(url) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() {
                  return new ByteArrayInputStream(text.getBytes(UTF_8));
                }
              };
            }
          });
    } catch (MalformedURLException e) {
      throw new AssertionError(e);
    }
  }

  private Class<? extends Puppet> typeOf(String scene) {
    return SCENES.stream()
        .filter(type -> type.getCanonicalName().equals(scene))
        .findFirst()
        .orElseThrow();
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  enum Room implements DefinitionKey {
    HALL,
    CELLAR,
    ATTIC;

    @Override
    public String placeName() {
      return name();
    }

    @Override
    public String resource() {
      return "world/" + name() + ".json";
    }
  }

  private enum Trait {
    NAVIGATOR(55),
    DOORS_ONLY(60),
    GLOBAL_NAVIGATOR(25),
    MEMBER(40),
    ENTRY(5),
    RETAINED(10),
    RESULT(50),
    OTHER_RESULT(40),
    GLOBAL(25),
    RESET(25);

    final int percent;

    Trait(int percent) {
      this.percent = percent;
    }
  }

  /** One declaration. Its guard and its polled method go by its name. */
  private record Way(
      String name,
      Set<Class<? extends Puppet>> sources,
      Kind kind,
      Class<? extends Puppet> to,
      boolean ofGroup,
      boolean polled,
      long millis,
      boolean guarded,
      Load load) {}

  private enum Load {
    PLAIN,
    PRELOAD,
    VIA
  }

  private record Door(Room room, Way way, Room to) {}
}

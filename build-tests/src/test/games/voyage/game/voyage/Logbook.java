package voyage;

import dev.sceneflow.annotations.*;
import java.util.List;
import menus.Dismissible;

@Scene(overlay = true, updateBelow = true)
final class Logbook extends Dismissible {
  final List<String> days;

  Logbook(@Arg String... days) {
    this.days = List.of(days);
  }
}

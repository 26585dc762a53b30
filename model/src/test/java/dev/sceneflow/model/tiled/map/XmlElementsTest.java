package dev.sceneflow.model.tiled.map;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.sceneflow.model.json.FatalFault;
import dev.sceneflow.model.json.Fault;
import dev.sceneflow.model.json.Position;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class XmlElementsTest {
  @TempDir Path folder;

  @Test
  void knowsWhereEachPartIs() throws FatalFault {
    Element b = XmlElements.root("<a>\r\n  <b y='&lt;'>7,\r\n8</b></a>").children().get(0);

    assertThat(b.get("y")).isEqualTo("<");
    assertThat(b.positionOf("y")).isEqualTo(new Position(2, 15));
    assertThat(b.positionInText(1)).isEqualTo(new Position(2, 16));
    assertThat(b.positionInText(3)).isEqualTo(new Position(3, 1));
  }

  @Test
  void theDtdThatOldFilesNameIsNotOpened() throws IOException, FatalFault {
    Path dtd = Files.writeString(folder.resolve("map.dtd"), "<!ATTLIST map read CDATA 'yes'>");

    Element map = XmlElements.root("<!DOCTYPE map SYSTEM '" + dtd.toUri() + "'>\n<map/>");

    assertThat(map.name()).isEqualTo("map");
    assertThat(map.attributes()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                                   | 1 | cut off
          <a>~<b></b>~<b                                       | 3 | cut off
          <a x="1                                              | 1 | cut off
          <a>~<b>~</a>                                         | 3 | damaged
          <a/>~<a/>                                            | 2 | damaged
          <a>~<b x="salt & sand"/></a>                         | 2 | &
          <!DOCTYPE a [~<!ENTITY e SYSTEM "other">]><a>&e;</a> | 2 | never read
          <a>~<<<<<<< HEAD~</a>                                | 2 | conflict of a merge
          """)
  void refuses(String xml, int line, String cause) {
    Fault fault = faultOf(xml.replace('~', '\n'));

    assertThat(fault.message()).contains(cause);
    assertThat(fault.position().line()).isEqualTo(line);
  }

  @Test
  void refusesWhatIsPastItsLimits() {
    for (String xml :
        List.of(
            "<a>".repeat(100_000),
            "<a>" + "<b c=''/>".repeat(500_000),
            "<polygon points='" + "0,0 ".repeat(1_000_000) + "'/>")) {
      assertThat(faultOf(xml).code()).isEqualTo("definition-limit");
    }
  }

  /** The properties stand in for a later JDK's defaults. */
  @ParameterizedTest
  @ValueSource(strings = {"jdk.xml.maxGeneralEntitySizeLimit", "jdk.xml.totalEntitySizeLimit"})
  void escapesHaveNoLimit(String limit) throws FatalFault {
    System.setProperty(limit, "100000");
    try {
      assertThat(XmlElements.root("<a b='" + "&quot;".repeat(100_001) + "'/>").get("b"))
          .hasLength(100_001);
    } finally {
      System.clearProperty(limit);
    }
  }

  private static Fault faultOf(String xml) {
    return assertThrows(FatalFault.class, () -> XmlElements.root(xml)).fault();
  }
}

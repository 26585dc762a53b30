package dev.sceneflow.processor.report;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.processor.report.content.FlowReport;
import dev.sceneflow.processor.support.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

/** Uses the flow.html that a failed compile of {@link CryptGame} leaves. */
class HtmlDiagramTest {
  private static final String UNDERFLOW = "#findings [href*='back-underflow']";

  @TempDir static Path root;
  private static FlowPage page;
  private static String crypt;

  @BeforeAll
  static void compileAndStartBrowser() {
    page = new FlowPage();
    Project game = CryptGame.in(root.resolve("crypt")).options("-Asceneflow.diagrams=html");
    assertThat(game.compile().succeeded()).isFalse();
    crypt = game.generated().resolve("sceneflow/flow.html").toUri().toString();
  }

  @AfterAll
  static void stopBrowser() {
    if (page != null) {
      page.close();
    }
  }

  @BeforeEach
  void openCrypt() {
    page.open(crypt);
  }

  @Nested
  class Details {
    @Test
    void sceneTellsAllAboutItself() {
      page.click("#s_Prologue");

      assertThat(page.find("#details").getText())
          .contains("Tells how the town fell.\nsrc/game/Prologue.java:2");
      assertThat(page.rows("#path")).containsExactly("Splash", "Title", "Prologue").inOrder();
      assertThat(page.rows("#ways-in")).containsExactly("Title");
      assertThat(page.rows("#ways-out")).containsExactly("Play");
    }

    @Test
    void triggersAndTheirGuardsAreAmongTheWaysIn() throws Exception {
      page.click("#s_Shop");
      page.screenshot("ways-in");

      assertThat(page.fullRows("#ways-in"))
          .containsExactly(
              "Play: push by toShop() if isDay()",
              "town: push by trigger shopDoor, which fires toShop() if isDay()");
      assertThat(page.litNodes()).contains("p_town");
      assertThat(page.each(".trigger.lit", "e.textContent")).containsExactly("shopDoor");
    }

    @Test
    void placeShowsItsTriggers() {
      page.click("#p_town");

      assertThat(page.rows("#ways-in")).containsExactly("camp", "wilds");
      assertThat(page.rows("#ways-out")).containsExactly("Shop", "wilds");
      assertThat(page.litNodes()).containsExactly("p_camp", "p_town", "p_wilds", "s_Shop");
      assertThat(page.each(".arrow.lit", "e.id")).hasSize(3);
    }

    @Test
    void globalTransitionComesFromAnywhere() throws Exception {
      page.click("#s_Console");
      page.screenshot("global");

      assertThat(page.fullRows("#ways-in")).containsExactly("anywhere: global push by toConsole()");
      assertThat(page.litNodes()).containsExactly("x_anywhere", "s_Console");
    }

    @Test
    void findingListsAndLightsItsProof() throws Exception {
      page.click(UNDERFLOW);
      page.screenshot("proof");

      assertThat(page.rows("#proof"))
          .containsExactly(
              "Splash",
              "Notice",
              "Splash",
              "Title",
              "Prologue",
              "camp",
              "town",
              "wilds",
              "GameOver",
              "HighScores",
              "back")
          .inOrder();
      assertThat(page.fullRows("#proof").get(2)).isEqualTo("Splash: back by back()");
      assertThat(page.litNodes())
          .containsAtLeast("s_Splash", "s_Notice", "s_Title", "s_HighScores");
      assertThat(page.find("#s_Shop").getCssValue("opacity")).isNotEqualTo("1");
    }

    @Test
    void findingInAPlaceLightsItsChainOfDoors() throws Exception {
      page.click("#findings [href$='place=dungeon']");
      page.screenshot("doors");

      assertThat(page.rows("#proof"))
          .containsAtLeast("Prologue", "camp", "town", "wilds", "dungeon")
          .inOrder();
      assertThat(page.find("#findings [aria-current] span").getText())
          .startsWith("Play \"dungeon\" has no way out");
      assertThat(page.each(".chosen", "e.id")).containsExactly("p_dungeon");
      assertThat(page.each(".trigger.lit", "e.dataset.ends"))
          .containsExactly("p_camp p_town", "p_town p_wilds", "p_wilds p_dungeon");
      assertThat(page.each(".arrow.warning", "e.id")).isEmpty();
    }

    @Test
    void renewIsOnTheArrowAndInThePanel() {
      page.click("#s_GameOver");

      assertThat(page.fullRows("#ways-out")).contains("Play: replace by retry() and renews Run");
      assertThat(page.each(".arrow.lit .label", "e.textContent")).contains("renews Run");
    }

    @Test
    void aViaSceneIsOnItsArrow_andLayersAreListed() throws Exception {
      page.type("/LoadScreen", Keys.ENTER);
      page.screenshot("via");

      assertThat(page.fullRows("#shown-during")).containsExactly("Play: from Prologue");
      assertThat(page.find("#details").getText()).doesNotContain("No run reaches");
      assertThat(page.each(".arrow.lit .label", "e.textContent").toString())
          .contains("via LoadScreen");
      assertThat(page.each("#s_LoadScreen", "e.id")).isEmpty();
      assertThat(page.each("#x_layers .note", "e.textContent"))
          .containsExactly("Toasts", "Music")
          .inOrder();
    }

    @Test
    void boxOfAnOverviewListsItsScenes() throws Exception {
      open(Flows.ring(320, 1, root));

      page.click(".node.initial.clickable");
      assertThat(page.rows("#found")).hasSize(40);

      page.type("/s300", Keys.ENTER);
      page.screenshot("overview");
      assertThat(page.heading()).isEqualTo("S300");
      assertThat(page.litNodes()).hasSize(8);
      page.assertInside("#stage", ".lit");
    }

    @Test
    void usersTextStaysText() {
      open(Flows.awkward(root));

      page.type("/<script>alert", Keys.ENTER);
      assertThat(page.heading()).isEqualTo("<script>alert(1)</script>");
      assertThat(page.find("#details").getText()).contains("All about <script>alert(1)</script>.");

      page.type("/R&amp;D", Keys.ARROW_DOWN, Keys.ENTER);
      page.open(page.browser.getCurrentUrl());
      assertThat(page.heading()).isEqualTo("R&amp;D &#65; #35; 100%");
      assertThat(page.rows("#owner")).containsExactly("End");
      assertThat(page.each("script", "e.id")).hasSize(3);
    }
  }

  @Nested
  class Search {
    @Test
    void namesRankBeforeSummaries() throws Exception {
      assertThat(matches("dungeon")).containsExactly("dungeon", "Play").inOrder();
      page.screenshot("search");
      assertThat(matches("score")).containsExactly("HighScores", "Crash").inOrder();
      assertThat(matches("game over")).containsExactly("GameOver");
      assertThat(matches("MAIN m")).containsExactly("Title");
      assertThat(matches("crypt door")).containsExactly("wilds");
      assertThat(matches("zebra")).isEmpty();
    }

    @Test
    void arrowKeysChooseAndEnterOpens() {
      page.type("/town", Keys.ENTER);
      assertThat(page.heading()).isEqualTo("town");

      page.type("/town", Keys.ARROW_DOWN, Keys.ARROW_DOWN, Keys.ARROW_UP, Keys.ENTER);
      assertThat(page.heading()).isEqualTo("Play");

      page.type("/town", Keys.ARROW_UP, Keys.ENTER);
      assertThat(page.heading()).isEqualTo("Prologue");
    }

    @Test
    void slashStartsAfreshAndEscapeLeavesTheSearchBeforeTheSelection() {
      page.click("#s_Shop");

      page.type("/crash/title");
      assertThat(page.each("#search", "e.value")).containsExactly("title");
      assertThat(page.litNodes()).containsExactly("s_Title");

      page.type(Keys.ESCAPE);
      assertThat(page.heading()).isEqualTo("Shop");
      page.type("shop", Keys.ENTER);
      assertThat(page.heading()).isEqualTo("Shop");
      page.type(Keys.ESCAPE);
      assertThat(page.litNodes()).isEmpty();
    }

    private List<String> matches(String query) {
      page.type("/" + query);
      return page.rows("#found");
    }
  }

  @Nested
  class View {
    @Test
    void whatIsLitIsInViewWhereverTheViewWas() throws Exception {
      page.screenshot("whole");
      int findings = page.rows("#findings").size();
      assertThat(findings).isAtLeast(3);

      for (int i = 1; i <= findings; i++) {
        page.actions().scrollFromOrigin(ScrollOrigin.fromViewport(40, 40), 0, -900).perform();
        page.find("#findings a:nth-of-type(" + i + ")").sendKeys(Keys.ENTER);
        page.resize(1366, 650);
        page.assertInside("#stage", ".lit");
      }
      page.click("#fit");
      page.click("#s_GameOver");
      page.assertInside("#stage", ".lit");
    }

    @Test
    void panelStartsAtItsTop() {
      page.click("#s_Play");
      page.browser.executeScript("arguments[0].scrollIntoView()", page.find("#places"));
      assertThat(page.each("#details", "e.scrollTop > 50")).containsExactly("true");

      page.click(UNDERFLOW);

      assertThat(page.each("#details", "e.scrollTop")).containsExactly("0");
      page.assertInside("#findings", "#findings [aria-current]");
    }

    @Test
    void resizeRefits() throws Exception {
      page.resize(900, 400);
      page.assertInside("#stage", "#sheet");

      page.click(UNDERFLOW);
      page.resize(600, 700);
      page.screenshot("narrow");
      page.assertInside("#stage", ".lit");
    }

    @Test
    void closeUpShowsTheChosenSceneAtFullSize() {
      page.click(UNDERFLOW);

      page.click("#close-up");

      page.assertInside("#stage", ".chosen");
      assertThat(page.each("#sheet", "e.style.transform").get(0)).endsWith("scale(1)");
    }

    @Test
    void dragPansAndWheelZooms() {
      WebElement scene = page.find("#s_Play");
      Rectangle before = scene.getRect();

      page.actions().dragAndDropBy(scene, 60, 30).perform();
      assertThat((double) scene.getRect().x).isWithin(1).of(before.x + 60.0);
      assertThat(page.litNodes()).isEmpty();

      page.actions().scrollFromOrigin(ScrollOrigin.fromElement(scene), 0, -300).perform();
      assertThat(scene.getRect().width).isGreaterThan(before.width);

      page.click("#fit");
      assertThat(scene.getRect()).isEqualTo(before);
    }
  }

  @Nested
  class Links {
    @Test
    void copiedAddressShowsTheSame() {
      for (String selector : List.of("#s_Shop", "#p_wilds", UNDERFLOW)) {
        page.click("#fit");
        page.click(selector);
        String details = page.find("#details").getText();
        List<String> lit = page.litNodes();

        page.open(page.browser.getCurrentUrl());

        assertThat(page.find("#details").getText()).isEqualTo(details);
        assertThat(page.litNodes()).isEqualTo(lit);
        page.assertInside("#stage", ".lit");
      }
      assertThat(page.browser.getCurrentUrl())
          .endsWith("#finding=back-underflow&scene=game.HighScores");
    }

    @Test
    void backAndForwardRetraceTheClicks() {
      page.click("#s_Shop");
      page.click("#ways-in .place");
      assertThat(page.browser.getCurrentUrl()).endsWith("#scene=game.Play&place=town");

      page.back();
      assertThat(page.heading()).isEqualTo("Shop");
      page.back();
      assertThat(page.browser.getCurrentUrl()).isEqualTo(crypt);
      assertThat(page.litNodes()).isEmpty();
      page.forward();
      assertThat(page.browser.getTitle()).isEqualTo("Shop · Scene flow");
    }

    @Test
    void linkToWhatIsGoneSaysSo() {
      page.open(crypt + "#scene=game.Gone%");

      assertThat(page.find("#details").getText()).contains("not in the flow");
    }
  }

  private static void open(FlowReport report) {
    page.open(Tools.writeAll(report, root.resolve("out")).resolve("flow.html").toUri().toString());
  }
}

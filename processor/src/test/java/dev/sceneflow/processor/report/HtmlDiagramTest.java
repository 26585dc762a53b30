package dev.sceneflow.processor.report;

import static com.google.common.truth.Truth.assertThat;

import dev.sceneflow.processor.report.content.FlowReport;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Rectangle;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

/** Uses flow.html in a real browser, with real clicks and keys. */
class HtmlDiagramTest {
  @TempDir static Path root;
  private static ChromeDriver browser;

  @BeforeAll
  static void startBrowser() {
    browser = Tools.browser();
  }

  @AfterAll
  static void stopBrowser() {
    if (browser != null) {
      browser.quit();
    }
  }

  @Test
  void clickOnASceneTellsAllAboutIt() {
    open(Flows.adventure(root));

    find("#s_Pause").click();

    assertThat(find("#details").getText()).contains("All about Pause.\nsrc/game/Pause.java:7");
    assertThat(rows("#path")).containsExactly("Splash", "Title", "Location", "Pause").inOrder();
    assertThat(rows("#ways-in")).containsExactly("Location");
    assertThat(rows("#ways-out")).containsExactly("back", "Settings", "Confirm");
  }

  @Test
  void clickOnAFindingLightsItsProof() {
    open(Flows.adventure(root));

    find(".finding.warning").click();

    assertThat(litScenes()).containsExactly("s_Splash", "s_Title", "s_Location", "s_Ending");
    assertThat(browser.findElements(By.cssSelector(".arrow.lit"))).hasSize(3);
    assertThat(find("#s_Pause").getCssValue("opacity")).isNotEqualTo("1");
  }

  @Test
  void clickOnAPlaceShowsItsTriggers() {
    open(Flows.adventure(root));

    find("#p_wilds").click();

    assertThat(rows("#ways-in")).containsExactly("town");
    assertThat(rows("#ways-out")).containsExactly("town", "Battle");
    assertThat(litScenes()).containsExactly("p_wilds", "p_town", "s_Battle");
    assertThat(browser.findElements(By.cssSelector(".arrow.lit"))).hasSize(2);
  }

  @Test
  void searchFindsTitlesAndPlaces() {
    open(Flows.adventure(root));

    find("#search").sendKeys("main m");
    assertThat(litScenes()).containsExactly("s_Title");

    find("#search").clear();
    find("#search").sendKeys("wilds", Keys.ENTER);
    assertThat(find("h2").getText()).isEqualTo("Location");
  }

  @Test
  void dragPansAndWheelZooms() {
    open(Flows.adventure(root));
    WebElement scene = find("#s_Pause");
    Rectangle before = scene.getRect();

    new Actions(browser, Duration.ZERO).dragAndDropBy(scene, 60, 30).perform();
    assertThat((double) scene.getRect().x).isWithin(1).of(before.x + 60.0);
    assertThat(litScenes()).isEmpty();

    new Actions(browser).scrollFromOrigin(ScrollOrigin.fromElement(scene), 0, -300).perform();
    assertThat(scene.getRect().width).isGreaterThan(before.width);

    find("#fit").click();
    assertThat(scene.getRect()).isEqualTo(before);
  }

  @Test
  void usersTextStaysText() {
    open(Flows.awkward(root));

    find("#search").sendKeys("<script>", Keys.ENTER);
    find("#search").sendKeys(Keys.END, "a");
    browser.findElements(By.cssSelector("#matches button")).get(1).click();

    assertThat(find("h2").getText()).isEqualTo("<script>alert(1)</script>");
    assertThat(find("#details").getText()).contains("All about <script>alert(1)</script>.");
    assertThat(browser.findElements(By.tagName("script"))).hasSize(3);
  }

  @Test
  void boxOfAnOverviewListsItsScenes() {
    open(Flows.ring(320, 1, root));

    find(".node.initial.clickable").click();

    assertThat(browser.findElements(By.cssSelector("#matches button"))).hasSize(40);
  }

  private static void open(FlowReport report) {
    browser.get(
        Tools.writeAll(report, root.resolve("out")).resolve("flow.html").toUri().toString());
  }

  private static WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  private static List<String> rows(String section) {
    return strings(section + " .row", "firstChild.textContent");
  }

  private static List<String> litScenes() {
    return strings(".node.lit", "id");
  }

  private static List<String> strings(String selector, String property) {
    String script =
        "return [...document.querySelectorAll(arguments[0])].map(e => e." + property + ")";
    return ((List<?>) browser.executeScript(script, selector))
        .stream().map(String::valueOf).toList();
  }
}

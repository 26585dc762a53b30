package dev.sceneflow.processor.report;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.openqa.selenium.By;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/**
 * flow.html in a real browser, with real clicks and keys, in what a small laptop leaves of its
 * screen.
 */
final class FlowPage implements AutoCloseable {
  final ChromeDriver browser = Tools.browser();

  void open(String address) {
    setSize(1366, 650);
    boolean isOpen = browser.getCurrentUrl().startsWith(address.replaceFirst("#.*", ""));
    browser.get(address);
    if (isOpen) {
      browser.navigate().refresh();
    }
    settle();
  }

  void resize(int width, int height) {
    setSize(width, height);
    settle();
  }

  private void setSize(int width, int height) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  WebElement find(String selector) {
    return browser.findElement(By.cssSelector(selector));
  }

  void click(String selector) {
    actions().click(find(selector)).perform();
    settle();
  }

  /** Types into whatever has the focus. */
  void type(CharSequence... keys) {
    actions().sendKeys(keys).perform();
    settle();
  }

  void back() {
    browser.navigate().back();
    settle();
  }

  void forward() {
    browser.navigate().forward();
    settle();
  }

  Actions actions() {
    return new Actions(browser, Duration.ZERO);
  }

  String heading() {
    return String.join("", each("h2", "e.textContent"));
  }

  /** What the rows of a section name. */
  List<String> rows(String section) {
    return each(section + " .row", "e.firstChild.textContent");
  }

  /** The same, each with its remark. */
  List<String> fullRows(String section) {
    return each(section + " .row", "e.firstChild.textContent + ': ' + e.lastChild.textContent");
  }

  List<String> litNodes() {
    return each(".node.lit", "e.id");
  }

  List<String> each(String selector, String expression) {
    String script =
        "return [...document.querySelectorAll(arguments[0])].map(e => " + expression + ")";
    return ((List<?>) browser.executeScript(script, selector))
        .stream().map(String::valueOf).toList();
  }

  /** Checks that the selector finds something, and that all of it lies within the container. */
  void assertInside(String container, String selector) {
    String inside =
        """
        ((box, view) => box.left >= view.left && box.right <= view.right && box.top >= view.top && box.bottom <= view.bottom)
        (e.getBoundingClientRect(), document.querySelector('%s').getBoundingClientRect())"""
            .formatted(container);
    List<String> verdicts = each(selector, inside + " ? 'inside' : e.id || e.textContent");
    assertWithMessage("%s in %s", selector, container)
        .that(Set.copyOf(verdicts))
        .containsExactly("inside");
  }

  /** Keeps a picture in {@code target/screenshots}, for a person to look at. */
  void screenshot(String name) throws IOException {
    Path folder = Files.createDirectories(Path.of("target/screenshots"));
    Files.write(folder.resolve(name + ".png"), browser.getScreenshotAs(OutputType.BYTES));
  }

  /** A change of address or size reaches the page by the next frame. */
  private void settle() {
    browser.executeAsyncScript("requestAnimationFrame(() => setTimeout(arguments[0]))");
  }

  @Override
  public void close() {
    browser.quit();
  }
}

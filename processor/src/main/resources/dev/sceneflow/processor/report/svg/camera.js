// Pans and zooms the sheet within the stage, and tells a click from the end of a drag.
function createCamera(stage, sheet, onClick) {
  let x = 0, y = 0, scale = 1;
  let press = null;

  function apply() {
    sheet.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
  }

  function zoom(factor, aroundX = stage.clientWidth / 2, aroundY = stage.clientHeight / 2) {
    const next = Math.min(6, Math.max(0.01, scale * factor));
    x = aroundX - (aroundX - x) * next / scale;
    y = aroundY - (aroundY - y) * next / scale;
    scale = next;
    apply();
  }

  function fit() {
    const width = sheet.offsetWidth, height = sheet.offsetHeight;
    scale = Math.min(1.4, 0.96 * stage.clientWidth / width, 0.96 * stage.clientHeight / height);
    x = (stage.clientWidth - width * scale) / 2;
    y = (stage.clientHeight - height * scale) / 2;
    apply();
  }

  // Moves only if the element is out of sight or too small to read.
  function reveal(element) {
    const tooSmall = scale < 0.5;
    if (tooSmall) zoom(0.9 / scale);
    const box = element.getBoundingClientRect(), view = stage.getBoundingClientRect();
    if (tooSmall || box.left < view.left || box.right > view.right || box.top < view.top || box.bottom > view.bottom) {
      x += (view.left + view.right - box.left - box.right) / 2;
      y += (view.top + view.bottom - box.top - box.bottom) / 2;
      apply();
    }
  }

  stage.addEventListener("wheel", event => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    zoom(Math.exp(-pixels / 500), event.clientX, event.clientY);
  }, {passive: false});
  stage.addEventListener("pointerdown", event => {
    if (event.button === 0 && !event.target.closest("nav")) {
      press = {x, y, atX: event.clientX, atY: event.clientY, target: event.target, dragged: false};
      stage.setPointerCapture(event.pointerId);
    }
  });
  stage.addEventListener("pointermove", event => {
    if (!press) return;
    const dx = event.clientX - press.atX, dy = event.clientY - press.atY;
    press.dragged ||= Math.hypot(dx, dy) > 4;
    if (press.dragged) {
      x = press.x + dx;
      y = press.y + dy;
      apply();
    }
  });
  stage.addEventListener("pointerup", () => {
    if (press && !press.dragged) onClick(press.target);
    press = null;
  });
  stage.addEventListener("pointercancel", () => press = null);

  fit();
  return {zoom, fit, reveal};
}

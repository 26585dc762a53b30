// Pans and zooms the sheet within the stage, and tells a click from the end of a drag.
function createCamera(stage, sheet, onClick) {
  const MARGIN = 16;
  let x = 0, y = 0, scale = 1;
  let press = null;
  let reframe = fit; // What to do when the stage changes its size.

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

  // The box round these elements, in the sheet's own pixels.
  function boundsOf(elements) {
    const origin = sheet.getBoundingClientRect(), boxes = elements.map(element => element.getBoundingClientRect());
    const left = Math.min(...boxes.map(box => box.left)), right = Math.max(...boxes.map(box => box.right));
    const top = Math.min(...boxes.map(box => box.top)), bottom = Math.max(...boxes.map(box => box.bottom));
    return new DOMRect((left - origin.left) / scale, (top - origin.top) / scale, (right - left) / scale, (bottom - top) / scale);
  }

  function scaleToHold(box, largest) {
    const room = side => Math.max(side / 2, side - 2 * MARGIN);
    return Math.min(largest, room(stage.clientWidth) / box.width, room(stage.clientHeight) / box.height);
  }

  function isInView(box) {
    return x + box.left * scale >= 0 && x + box.right * scale <= stage.clientWidth
      && y + box.top * scale >= 0 && y + box.bottom * scale <= stage.clientHeight;
  }

  // Along one axis: centres a point, but shows no blank space while some of the sheet is cut off.
  function offsetFor(middle, sheetSize, stageSize) {
    const spare = stageSize - sheetSize * scale;
    return spare >= 0 ? spare / 2 : Math.min(0, Math.max(spare, stageSize / 2 - middle * scale));
  }

  function frame(box, largest) {
    scale = scaleToHold(box, largest);
    x = offsetFor(box.x + box.width / 2, sheet.offsetWidth, stage.clientWidth);
    y = offsetFor(box.y + box.height / 2, sheet.offsetHeight, stage.clientHeight);
    apply();
  }

  function fit() {
    reframe = fit;
    frame(boundsOf([sheet]), 1.4);
  }

  function closeUp(elements) {
    reframe = () => closeUp(elements);
    frame(boundsOf(elements), 1);
  }

  // Moves only if part of the elements is out of sight, or if they could be easier to read.
  function follow(elements) {
    reframe = elements.length ? () => closeUp(elements) : fit;
    if (!elements.length) return;
    const box = boundsOf(elements);
    if (!isInView(box) || scale < 0.9 * scaleToHold(box, 1)) reframe();
  }

  new ResizeObserver(() => reframe()).observe(stage);
  stage.addEventListener("wheel", event => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    zoom(Math.exp(-pixels / 500), event.clientX, event.clientY);
  }, {passive: false});
  stage.addEventListener("pointerdown", event => {
    if (event.button === 0) {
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
  return {zoom, fit, closeUp, follow};
}

// Dims the drawing but for what a view is about, and returns the elements that stay lit.
function spotlight(sheet, {chosen = [], run = [], nearby = []}) {
  const lit = new Set();

  function light(element, ...classes) {
    if (!element) return;
    element.classList.add("lit", ...classes);
    lit.add(element);
  }

  const drawn = thing => thing?.element && document.getElementById(thing.element);

  // One line may run both ways. Where places are not drawn, the transition's own arrow stands in.
  function arrowOf({from, to, trigger, transition}) {
    const ends = `[data-ends="${from?.element} ${to?.element}"], [data-ends="${to?.element} ${from?.element}"]`;
    return (trigger !== undefined && sheet.querySelector(ends)) || drawn(transition);
  }

  function lightMove(move, ...classes) {
    light(arrowOf(move), ...classes);
    light(drawn(move.transition.global ? {element: "x_anywhere"} : move.from));
    light(drawn(move.to));
  }

  sheet.querySelectorAll(".lit").forEach(element => element.classList.remove("lit", "path", "chosen"));
  nearby.forEach(move => lightMove(move));
  run.forEach(move => lightMove(move, "path"));
  chosen.forEach(thing => light(drawn(thing), "chosen"));
  sheet.classList.toggle("focused", lit.size > 0);
  return [...lit];
}

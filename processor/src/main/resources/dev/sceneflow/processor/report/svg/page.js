const MOST_ROWS = 200;
const byId = id => document.getElementById(id);
const flow = JSON.parse(byId("flow").textContent);
const view = JSON.parse(byId("view").textContent);
flow.scenes.forEach((scene, i) => Object.assign(scene, view.scenes[i]));
const places = flow.scenes.flatMap(scene =>
  (scene.places ?? []).map((place, i) => Object.assign(place, {scene, element: scene.placeElements[i]})));
flow.transitions.forEach((transition, i) => transition.element = view.arrows[i]);
const scenes = new Map(flow.scenes.map(scene => [scene.name, scene]));
const stepKey = step => `${step.from ?? ""} ${step.name}`;
const transitions = new Map(flow.transitions.map(transition => [stepKey(transition), transition]));
const sheet = byId("sheet");
const camera = createCamera(byId("stage"), sheet, clickOn);

// All text goes in as text nodes, never as markup.
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function section(id, heading, rows) {
  const more = rows.length > MOST_ROWS ? [make("p", "soft", `and ${rows.length - MOST_ROWS} more`)] : [];
  const body = rows.length ? rows.slice(0, MOST_ROWS) : [make("p", "soft", "None")];
  const element = make("div", "", make("h3", "", heading), ...body, ...more);
  element.id = id;
  return element;
}

function sceneRow(name, remark, absent) {
  const scene = scenes.get(name);
  const row = make(scene ? "button" : "div", "row", scene?.label ?? absent, make("span", "soft", remark));
  if (scene) row.onclick = () => showScene(scene);
  return row;
}

function placeRow(place, remark) {
  const row = make("button", "row", place.name, make("span", "soft", remark));
  row.onclick = () => showPlace(place);
  return row;
}

const where = source => source ? source.file + (source.line ? `:${source.line}` : "") : "";

function describe(transition) {
  return [
    transition.to && `${transition.kind.toLowerCase()} by`,
    transition.condition ? `polling ${transition.condition}()` : `${transition.name}()`,
    transition.afterMillis !== undefined && `after ${transition.afterMillis} ms`,
    transition.guard && `if ${transition.guard}()`,
  ].filter(Boolean).join(" ");
}

function light(element, ...classes) {
  if (element) byId(element)?.classList.add("lit", ...classes);
  sheet.classList.add("focused");
}

function lightSteps(steps, ...classes) {
  for (const step of steps) {
    light(step.element, ...classes);
    light(scenes.get(step.from)?.element);
    light(scenes.get(step.to)?.element);
    if (step.global) light("x_anywhere");
  }
}

function clear() {
  sheet.classList.remove("focused");
  sheet.querySelectorAll(".lit").forEach(element => element.classList.remove("lit", "path", "chosen"));
  document.querySelectorAll("[aria-pressed]").forEach(element => element.removeAttribute("aria-pressed"));
  byId("details").replaceChildren();
  byId("matches").replaceChildren();
}

function shortestPath(scene) {
  const steps = [];
  for (let at = scene; at?.via !== undefined; at = scenes.get(steps.at(-1).from)) {
    steps.push(flow.transitions[at.via]);
  }
  return steps.reverse();
}

function showScene(scene) {
  clear();
  const waysIn = flow.transitions.filter(transition => transition.to === scene.name);
  const waysOut = flow.transitions.filter(transition => transition.from === scene.name);
  const path = shortestPath(scene);
  const traits = ["initial", "entry", "failure", "overlay", "updateBelow", "retain"].filter(trait => scene[trait]);
  const parameters = scene.arguments?.map(argument => `${argument.type} ${argument.name}`);
  const pathRows = scene.reachable
    ? [sceneRow(path.length ? path[0].from : scene.name, "start", "anywhere"), ...path.map(step => sceneRow(step.to, describe(step)))]
    : [make("p", "", "No run reaches this scene.")];
  const placeRows = scene.places?.map(place => placeRow(place, where(place.source)));
  byId("details").append(
    make("h2", "", scene.title || scene.label),
    make("p", "soft", [scene.name + (parameters ? `(${parameters.join(", ")})` : ""), ...traits].join(" · ")),
    make("p", "", scene.summary ?? ""),
    make("p", "soft", where(scene.source)),
    section("path", "Shortest path from the start", pathRows),
    section("ways-in", "Ways in", waysIn.map(way => sceneRow(way.from, describe(way), "anywhere"))),
    section("ways-out", "Ways out", waysOut.map(way => sceneRow(way.to, describe(way), way.kind.toLowerCase()))),
    placeRows ? section("places", "Places", placeRows) : "");
  lightSteps([...waysIn, ...waysOut]);
  lightSteps(path, "path");
  light(scene.element, "chosen");
  camera.reveal(byId(scene.element));
}

function showPlace(place) {
  clear();
  const targetOf = link => scenes.get(link.to)?.places?.find(other => other.name === link.place);
  const waysIn = places.flatMap(from => from.links.filter(link => targetOf(link) === place).map(link => ({from, link})));
  const remark = link => `${link.trigger} fires ${link.transition}()`;
  const wayOut = link => targetOf(link) ? placeRow(targetOf(link), remark(link)) : sceneRow(link.to, remark(link), "out");
  byId("details").append(
    make("h2", "", place.name),
    make("p", "soft", where(place.source)),
    section("owner", "A place of", [sceneRow(place.scene.name, "")]),
    section("ways-in", "Triggers in", waysIn.map(way => placeRow(way.from, remark(way.link)))),
    section("ways-out", "Triggers out", place.links.map(wayOut)));
  waysIn.forEach(way => light(way.from.element));
  place.links.forEach(link => light((targetOf(link) ?? scenes.get(link.to))?.element));
  const element = place.element || place.scene.element;
  sheet.querySelectorAll(`[data-ends~="${element}"]`).forEach(arrow => light(arrow.id));
  light(element, "chosen");
  camera.reveal(byId(element));
}

function showFinding(finding, row) {
  clear();
  row.setAttribute("aria-pressed", "true");
  lightSteps(finding.proof.map(step => transitions.get(stepKey(step))).filter(Boolean), "path");
  const isBlamed = place => place.element && place.source && place.source.file === finding.source?.file;
  const drawn = finding.scenes.map(name => scenes.get(name)).filter(Boolean).map(scene => scene.places?.find(isBlamed) ?? scene);
  drawn.forEach(culprit => light(culprit.element, "chosen"));
  if (drawn.length) camera.reveal(byId(drawn[0].element));
}

function showMatches(heading, matches) {
  clear();
  byId("matches").append(section("found", heading, matches.map(scene => sceneRow(scene.name, scene.title ?? ""))));
  matches.forEach(scene => light(scene.element));
}

function search() {
  const words = byId("search").value.trim().toLowerCase();
  if (!words) return clear();
  const texts = scene => [scene.name, scene.title, scene.summary, ...(scene.places ?? []).map(place => place.name)];
  const named = scene => Number(scene.label.toLowerCase().startsWith(words));
  const matches = flow.scenes.filter(scene => texts(scene).some(text => text?.toLowerCase().includes(words)));
  showMatches("Matches", matches.sort((a, b) => named(b) - named(a)));
}

// In an overview, one box stands for many scenes.
function clickOn(target) {
  const id = target.closest(".node")?.id;
  const within = flow.scenes.filter(scene => scene.element === id);
  const place = places.find(place => place.element === id);
  if (place) showPlace(place);
  else if (within.length === 1) showScene(within[0]);
  else if (within.length) showMatches("Scenes in this box", within);
  else clear();
}

[...flow.scenes, ...places].forEach(drawn => byId(drawn.element)?.classList.add("clickable"));
byId("findings").append(section("all-findings", "Findings", flow.findings.map(finding => {
  const row = make("button", `row finding ${finding.severity}`,
    make("strong", "", `${finding.severity}: ${finding.check}`),
    make("span", "", finding.message.replace(/^\[sceneflow:[^\]]*\] /, "").replace(/\n +/g, "\n")),
    make("span", "soft", where(finding.source)));
  row.onclick = () => showFinding(finding, row);
  return row;
})));
byId("zoom-in").onclick = () => camera.zoom(1.3);
byId("zoom-out").onclick = () => camera.zoom(1 / 1.3);
byId("fit").onclick = camera.fit;
byId("search").oninput = search;
byId("search").onkeydown = event => {
  if (event.key === "Enter") byId("matches").querySelector("button")?.click();
};
document.onkeydown = event => {
  if (event.key === "Escape") clear();
  if (event.key === "/" && event.target !== byId("search")) {
    event.preventDefault();
    byId("search").focus();
  }
};

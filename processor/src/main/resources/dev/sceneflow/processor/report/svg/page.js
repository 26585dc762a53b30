// The address says what is shown, so links and the browser's history need nothing more.
// A search is shown over that for as long as its box has text.
const byId = id => document.getElementById(id);
const [sheet, details, searchBox] = ["sheet", "details", "search"].map(byId);
const flow = readFlow(JSON.parse(byId("flow").textContent), JSON.parse(byId("view").textContent));
const views = createViews(flow);
const search = createSearch(flow);
const camera = createCamera(byId("stage"), sheet, target => go(flow.byElement.get(target.closest(".node")?.id)?.address));

function show(view) {
  details.replaceChildren(...view.content.filter(Boolean));
  details.scrollTop = 0;
  camera.follow(spotlight(sheet, view));
  byId("close-up").disabled = !sheet.querySelector(".chosen");
}

function markCurrent(list, current) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  current?.setAttribute("aria-current", "true");
  current?.scrollIntoView({block: "nearest"});
}

function showAddress() {
  const thing = flow.at(location.hash);
  searchBox.value = "";
  document.title = thing ? `${thing.label} · Scene flow` : "Scene flow";
  show(thing ? views.of(thing) : location.hash ? views.missing() : views.nothing());
  markCurrent(byId("findings"), byId("findings").querySelectorAll("a")[flow.findings.indexOf(thing)]);
}

function go(address = "") {
  if (address === location.hash) showAddress();
  else location.hash = address;
}

function showMatches() {
  if (!searchBox.value) return showAddress();
  show(views.matches(search(searchBox.value)));
  markCurrent(details, details.querySelector("a"));
  markCurrent(byId("findings"), null);
}

function chooseMatch(event) {
  if (!searchBox.value || event.isComposing) return;
  const rows = [...details.querySelectorAll("a")];
  const at = rows.findIndex(match => match.hasAttribute("aria-current"));
  const step = {ArrowDown: 1, ArrowUp: -1}[event.key];
  if (step) {
    event.preventDefault();
    markCurrent(details, rows.at((at + step) % rows.length));
  } else if (event.key === "Enter") {
    rows[at]?.click();
  }
}

flow.byElement.forEach((thing, id) => byId(id)?.classList.add("clickable"));
byId("findings").append(section("all-findings", "Findings", flow.findings, findingRow));
byId("zoom-in").onclick = () => camera.zoom(1.3);
byId("zoom-out").onclick = () => camera.zoom(1 / 1.3);
byId("fit").onclick = camera.fit;
byId("close-up").onclick = () => camera.closeUp([...sheet.querySelectorAll(".chosen")]);
searchBox.oninput = showMatches;
searchBox.onkeydown = chooseMatch;
document.onkeydown = event => {
  if (event.key === "Escape") {
    event.preventDefault();
    go(searchBox.value ? location.hash : "");
  } else if (event.key === "/") {
    event.preventDefault();
    if (searchBox.value) showAddress();
    searchBox.focus();
  }
};
// A link to the address that is already shown fires no hashchange.
document.onclick = event => {
  if (event.target.closest("a")?.hash === location.hash) showAddress();
};
window.onhashchange = showAddress;
showAddress();

// What the page shows of each kind of thing: the panel's `content`, and what is lit in the drawing.
// That is the `chosen` scenes and places, the moves of a `run`, and other moves `nearby`.
function createViews(flow) {
  const heading = text => make("h2", "", text);
  const soft = text => make("p", "soft", text);
  const sceneOf = thing => thing?.scene ?? thing;

  function scene(scene) {
    const waysIn = [...flow.moves, ...flow.triggers].filter(move => sceneOf(move.to) === scene);
    const waysOut = flow.moves.filter(move => move.from === scene);
    const run = flow.shortestRun(scene);
    const shownDuring = flow.moves.filter(move => move.transition.via === scene.name);
    const traits = ["initial", "entry", "failure", "overlay", "updateBelow", "retain"].filter(trait => scene[trait]);
    const parameters = scene.arguments?.map(argument => `${argument.type} ${argument.name}`);
    return {
      chosen: [scene], run, nearby: [...waysIn, ...waysOut, ...shownDuring],
      content: [
        heading(scene.title || scene.label),
        soft([scene.name + (parameters ? `(${parameters.join(", ")})` : ""), ...traits].join(" · ")),
        make("p", "", scene.summary),
        soft(where(scene.source)),
        section("ways-in", "Ways in", waysIn, wayInRow),
        section("ways-out", "Ways out", waysOut, wayOutRow),
        shownDuring.length && section("shown-during", "Shown on the way to", shownDuring, move => row(move.to, `from ${move.from.label}`)),
        scene.reachable && runSection("path", "Shortest path from the start", scene, run),
        !scene.reachable && !shownDuring.length && make("h3", "", "No run reaches this scene"),
        scene.places.length && section("places", "Places", scene.places, place => row(place, where(place.source))),
      ],
    };
  }

  function place(place) {
    const waysIn = flow.triggers.filter(move => move.to === place);
    const waysOut = flow.triggers.filter(move => move.from === place);
    return {
      chosen: [place], nearby: [...waysIn, ...waysOut],
      content: [
        heading(place.name),
        soft(where(place.source)),
        section("owner", "A place of", [place.scene], owner => row(owner)),
        section("ways-in", "Triggers in", waysIn, wayInRow),
        section("ways-out", "Triggers out", waysOut, wayOutRow),
      ],
    };
  }

  function finding(finding) {
    return {
      chosen: finding.culprits, run: finding.moves,
      content: [
        make("h2", finding.severity, `${finding.severity}: ${finding.check}`),
        soft(where(finding.source)),
        ...finding.lines.map(line => make("p", "", line)),
        finding.moves.length && runSection("proof", "Proof", undefined, finding.moves),
        finding.culprits.length && section("culprits", "About", finding.culprits, matchRow),
      ],
    };
  }

  const box = box => ({chosen: [box], content: [section("found", "Scenes in this box", box.members, matchRow)]});

  return {
    of: thing => ({scene, place, finding, box})[thing.kind](thing),
    matches: things => ({chosen: things, content: [section("found", "Matches", things, matchRow)]}),
    nothing: () => ({content: [soft("Click a scene, a place or a finding. Drag to pan, and turn the wheel to zoom.")]}),
    missing: () => ({content: [make("p", "", "This link names something that is not in the flow. It may have been renamed or mended.")]}),
  };
}

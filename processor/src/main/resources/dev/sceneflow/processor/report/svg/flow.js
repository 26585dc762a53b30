// Joins flow.json to the ids of the drawing. Each thing that can be shown gets a kind and an address.
function readFlow(json, drawn) {
  const address = parts => "#" + new URLSearchParams(Object.entries(parts).filter(([, value]) => value));

  const scenes = json.scenes.map((scene, i) =>
    ({...scene, ...drawn.scenes[i], kind: "scene", address: address({scene: scene.name})}));
  const scenesByName = new Map(scenes.map(scene => [scene.name, scene]));
  for (const scene of scenes) {
    scene.places = (scene.places ?? []).map((place, i) => ({
      ...place, scene, kind: "place", label: place.name, element: scene.placeElements[i] || scene.element,
      address: address({scene: scene.name, place: place.name}),
    }));
  }
  const places = scenes.flatMap(scene => scene.places);
  const placesByAddress = new Map(places.map(place => [place.address, place]));

  const transitions = json.transitions.map((transition, i) =>
    ({...transition, from: scenesByName.get(transition.from), to: scenesByName.get(transition.to), element: drawn.arrows[i]}));
  const transitionsByName = new Map(transitions.map(way => [`${way.from?.name ?? ""} ${way.name}`, way]));
  const transitionOf = (from, name) => transitionsByName.get(`${from ?? ""} ${name}`);

  // A move is a transition as one thing fires it: a scene's code, or a place's trigger.
  const moveBy = transition => ({transition, from: transition.from, to: transition.to});
  const triggers = places.flatMap(place => place.links.map(link => ({
    transition: transitionOf(place.scene.name, link.transition),
    trigger: link.trigger,
    from: place,
    to: link.place ? placesByAddress.get(address({scene: link.to, place: link.place})) : scenesByName.get(link.to),
  }))).filter(move => move.transition);

  function shortestRun(scene) {
    const moves = [];
    for (let at = scene; at?.lastStep !== undefined; at = moves.at(-1).from) {
      moves.push(moveBy(transitions[at.lastStep]));
    }
    return moves.reverse();
  }

  // The address names the fault and not its rank, so that a link outlives the next build.
  const repeats = new Map();
  const findings = json.findings.map(finding => {
    const isBlamed = place => place.source && place.source.file === finding.source?.file;
    const culprits = finding.scenes.map(name => scenesByName.get(name)).filter(Boolean)
      .map(scene => scene.places.find(isBlamed) ?? scene);
    const parts = {finding: finding.check, scene: finding.scenes[0], place: culprits.find(culprit => culprit.kind === "place")?.name};
    const count = (repeats.get(address(parts)) ?? 0) + 1;
    repeats.set(address(parts), count);
    // The panel shows the check and the file apart from the text.
    const lines = finding.message.replace(/^\[sceneflow:[^\]]*\] ([^\n"]*?:\d+:\d+: )?/, "").split(/\n */);
    const steps = finding.proof.map(step => transitionOf(step.from, step.name)).filter(Boolean);
    return {
      ...finding, culprits, lines, kind: "finding", label: finding.check,
      address: address({...parts, n: count > 1 && count}),
      moves: throughDoors(steps.map(moveBy), lines, triggers),
    };
  });

  // In an overview, one box stands for many scenes.
  const within = new Map(scenes.map(scene => [scene.element, []]));
  scenes.forEach(scene => within.get(scene.element).push(scene));
  const boxes = [...within].filter(([element, members]) => element && members.length > 1).map(([element, members]) =>
    ({kind: "box", label: `${members.length} scenes`, element, members, address: address({box: element})}));

  const byAddress = new Map([...scenes, ...places, ...findings, ...boxes].map(thing => [thing.address, thing]));
  const byElement = new Map([...places, ...scenes, ...boxes].filter(thing => thing.element).map(thing => [thing.element, thing]));
  return {
    scenes, places, findings, triggers, shortestRun, byElement,
    moves: transitions.map(moveBy),
    at: hash => byAddress.get("#" + new URLSearchParams(hash.slice(1))),
  };
}

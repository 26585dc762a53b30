// "GameOver", "game_over" and "Game över" all have the words "game" and "over".
function wordsOf(text) {
  const plain = text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");
  const spaced = plain.replace(/(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, " ");
  return spaced.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

// Returns a function from a query to the scenes and places that match it, the best first.
function createSearch(flow) {
  const indexed = text => {
    const words = wordsOf(text ?? "");
    return {words, joined: words.join("")};
  };
  const entry = (thing, names, about) => ({thing, names: names.map(indexed), all: indexed([...names, ...about].join(" "))});
  const entries = [
    ...flow.scenes.map(scene => entry(scene, [scene.label, scene.title], [scene.summary, scene.name])),
    ...flow.places.map(place => entry(place, [place.name], place.links.map(link => link.trigger))),
  ];

  const startsWords = (text, query) => query.words.every(word => text.words.some(own => own.startsWith(word)));
  const ranks = [
    (entry, query) => entry.names.some(name => name.joined === query.joined),
    (entry, query) => entry.names.some(name => name.joined.startsWith(query.joined)),
    (entry, query) => entry.names.some(name => startsWords(name, query)),
    (entry, query) => entry.names.some(name => name.joined.includes(query.joined)),
    (entry, query) => startsWords(entry.all, query),
    (entry, query) => entry.all.words.some(word => word.includes(query.joined)),
  ];

  return text => {
    const query = indexed(text);
    const found = query.joined ? ranks.flatMap(matches => entries.filter(entry => matches(entry, query))) : [];
    return [...new Set(found)].map(entry => entry.thing);
  };
}

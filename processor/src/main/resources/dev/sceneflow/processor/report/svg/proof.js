// A proof lists transitions, and many doors can fire the same one. The message's path says which did:
//   Path: Title (initial) -> Play "town" -door "gate"-> Play "wilds"
// That path may leave out its beginning, so the two are matched from the end.
function throughDoors(moves, lines, triggers) {
  const path = lines.find(line => /^(Path|Cycle): /.test(line)) ?? "";
  const doors = [...path.matchAll(/"([^"]*)" -door(?: "([^"]*)")?/g)].map(([, place, id = ""]) => ({place, id}));
  const result = [...moves];
  for (let i = moves.length - 1; i >= 0 && doors.length; i--) {
    const {place, id} = doors.at(-1);
    const door = triggers.find(move => move.transition === moves[i].transition && move.from.name === place && move.trigger === id);
    if (door) {
      result[i] = door;
      doors.pop();
    }
  }
  return result;
}

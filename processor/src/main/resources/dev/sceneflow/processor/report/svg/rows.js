// The pieces of the side panel. All text goes in as text nodes, never as markup.
const MOST_ROWS = 200;

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(Boolean));
  return element;
}

function section(id, heading, items, toRow) {
  const element = make("div", "", make("h3", "", heading), ...items.slice(0, MOST_ROWS).map(toRow));
  if (!items.length) element.append(make("p", "soft", "None"));
  if (items.length > MOST_ROWS) element.append(make("p", "soft", `and ${items.length - MOST_ROWS} more`));
  element.id = id;
  return element;
}

function link(thing, className, ...children) {
  return Object.assign(make("a", className, ...children), {href: thing.address});
}

// A link to a scene or a place, or where there is none, a row that says `instead`.
function row(thing, remark, instead) {
  const soft = make("span", "soft", remark);
  return thing ? link(thing, `row ${thing.kind}`, thing.label, soft) : make("div", "row", instead, soft);
}

const matchRow = thing => row(thing, thing.scene ? `a place of ${thing.scene.label}` : thing.title ?? thing.summary);

const findingRow = finding => link(finding, `row finding ${finding.severity}`,
  make("strong", "", `${finding.severity}: ${finding.check}`), make("span", "", finding.lines[0]));

const where = source => source ? source.file + (source.line ? `:${source.line}` : "") : "";

// Reads like "push by trigger shopDoor, which fires toShop() if open()".
function describe({transition, trigger, to}) {
  const call = transition.condition ? `polling ${transition.condition}()` : `${transition.name}()`;
  return [
    transition.global && "global",
    to && transition.kind.toLowerCase(),
    "by",
    trigger === undefined ? call : `${trigger ? `trigger ${trigger}` : "a trigger"}, which fires ${transition.name}()`,
    trigger === undefined && transition.afterMillis !== undefined && `after ${transition.afterMillis} ms`,
    transition.guard && `if ${transition.guard}()`,
    transition.via && `via ${transition.via.split(".").at(-1)}`,
    transition.renew && `and renews ${transition.renew.split(".").at(-1)}`,
  ].filter(Boolean).join(" ");
}

const wayInRow = move => row(move.from, describe(move), "anywhere");

const wayOutRow = move => row(move.to, describe(move), move.transition.kind.toLowerCase());

// Where a run begins, and then where each move leaves the player. A back returns to what a push covered.
function runRows(start, moves) {
  const covered = [];
  let top = start;
  return [row(start, "", "anywhere"), ...moves.map((move, i) => {
    const kind = move.transition.kind;
    if (kind === "PUSH") covered.push(move.from ?? top);
    if (kind === "RESET") covered.length = 0;
    top = kind === "BACK" ? covered.pop() : move.to;
    // Code chose the place whose door comes next.
    if (top && moves[i + 1]?.from?.scene === top) top = moves[i + 1].from;
    return wayOutRow({...move, to: top});
  })];
}

function runSection(id, heading, start, moves) {
  const element = section(id, heading, runRows(moves.length ? moves[0].from : start, moves), made => made);
  element.className = "run";
  return element;
}

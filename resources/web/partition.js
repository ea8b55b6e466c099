// SPDX-License-Identifier: MIT
"use strict";

const element = (id) => document.getElementById(id);
const { title, author, words, puzzles } = JSON.parse(element("data").textContent);
const board = element("board");
const FREE = -1;
const ARROWS = { ArrowUp: [-1, 0], ArrowRight: [0, 1], ArrowDown: [1, 0], ArrowLeft: [0, -1] };
const SIDES = { top: ARROWS.ArrowUp, right: ARROWS.ArrowRight, bottom: ARROWS.ArrowDown, left: ARROWS.ArrowLeft };

const say = (word, ...values) => words[word].replace(/\{(\d)\}/g, (_, place) => values[place - 1]);

// One puzzle, with a label for each cell. Cells that touch and have one label are a group.
class Game {
  constructor(puzzle) {
    Object.assign(this, puzzle);
    this.digits = [...this.cells].map((cell) => (cell === "." ? null : Number(cell)));
    this.places = [...this.digits.keys()].filter((cell) => this.digits[cell] !== null);
    this.rows = this.digits.length / this.columns;
    this.size = this.places.length / this.groups;
    this.sum = this.addUp(this.places) / this.groups;
    this.key = `tessera-partition ${this.columns} ${this.groups} ${this.cells}`;
    this.history = [];
    this.labels = this.recall() ?? this.digits.map(() => FREE);
    this.isSolved = this.countFinished() === this.groups;
  }

  // A browser may keep no storage for a file, and the game works without.
  recall() {
    try {
      const labels = JSON.parse(localStorage.getItem(this.key));
      return labels.length === this.digits.length && labels.every(Number.isInteger) ? labels : null;
    } catch {
      return null;
    }
  }

  remember() {
    this.isSolved = this.countFinished() === this.groups;
    try {
      localStorage.setItem(this.key, JSON.stringify(this.labels));
    } catch {
      // As above.
    }
  }

  addUp(cells) {
    return cells.reduce((sum, cell) => sum + this.digits[cell], 0);
  }

  locate(cell) {
    return [Math.floor(cell / this.columns), cell % this.columns];
  }

  // The cell that is some steps away, or null for a hole or the outside.
  step(cell, [down, across], steps = 1) {
    const [row, column] = this.locate(cell);
    const other = (row + steps * down) * this.columns + column + steps * across;
    const isInRow = column + steps * across >= 0 && column + steps * across < this.columns;
    return isInRow && (this.digits[other] ?? null) !== null ? other : null;
  }

  neighbors(cell) {
    return Object.values(ARROWS).map((way) => this.step(cell, way)).filter((other) => other !== null);
  }

  groupAt(cell) {
    const group = new Set(this.labels[cell] === FREE ? [] : [cell]);
    for (const member of group)
      for (const other of this.neighbors(member))
        if (this.labels[other] === this.labels[cell]) group.add(other);
    return [...group];
  }

  listGroups() {
    const seen = new Set();
    const groups = [];
    for (const cell of this.places)
      if (this.labels[cell] !== FREE && !seen.has(cell)) {
        groups.push(this.groupAt(cell));
        groups.at(-1).forEach((member) => seen.add(member));
      }
    return groups;
  }

  judge(group) {
    const missing = this.sum - this.addUp(group);
    const room = this.size - group.length;
    if (room === 0 && missing === 0) return "finished";
    return room <= 0 || missing < 0 || missing > 9 * room ? "broken" : "open";
  }

  countFinished() {
    return this.listGroups().filter((group) => this.judge(group) === "finished").length;
  }

  begin(cell) {
    let label = 0;
    while (this.labels.includes(label)) label++;
    this.labels[cell] = label;
  }

  // Two groups merge if they fit into one, and otherwise the cell leaves its own.
  paint(from, to) {
    if (this.labels[from] === FREE) this.begin(from);
    const joining = this.groupAt(to);
    const fits = this.groupAt(from).length + joining.length <= this.size;
    for (const cell of fits ? [to, ...joining] : [to]) this.labels[cell] = this.labels[from];
  }
}

const games = puzzles.map((puzzle) => new Game(puzzle));
let game;
let boxes; // the element of each cell
let cursor;
let held = null; // a cell of the group that a click adds to
let drag = null;

function setText(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

function drawCell(cell, group, isHeld) {
  const [row, column] = game.locate(cell);
  const status = group.length > 0 ? game.judge(group) : null;
  const sum = game.addUp(group);
  const box = boxes[cell];
  const sides = Object.keys(SIDES).filter((side) => {
    const other = game.step(cell, SIDES[side]);
    return other === null || game.labels[other] !== game.labels[cell];
  });
  const note = status === "finished" ? "✓" : `Σ${sum}`;

  box.className = ["cell", status, isHeld && "held", ...sides].filter(Boolean).join(" ");
  box.style.setProperty("--hue", 210 + 137.5 * game.labels[cell]);
  box.dataset.note = cell === group[0] ? note : "";
  box.tabIndex = cell === cursor ? 0 : -1;
  box.setAttribute("aria-selected", isHeld);
  box.setAttribute(
    "aria-label",
    say(status ? `${status}Cell` : "cell", row + 1, column + 1, game.digits[cell], group.length, sum),
  );
}

function drawTab(each, index) {
  const tab = element("puzzles").children[index];
  tab.textContent = each.isSolved ? `${index + 1} ✓` : index + 1;
  tab.title = each.isSolved ? say("solvedName", each.name) : each.name;
  tab.setAttribute("aria-label", tab.title);
  tab.setAttribute("aria-current", each === game);
}

function draw() {
  for (const cell of game.places) if (game.labels[cell] === FREE) drawCell(cell, [], false);
  for (const group of game.listGroups())
    for (const cell of group) drawCell(cell, group, group.includes(held));
  drawTab(game, games.indexOf(game));

  document.body.classList.toggle("solved", game.isSolved);
  if (!game.isSolved) setText("status", say("progress", game.countFinished(), game.groups));
  else setText("status", say(games.length > 1 && games.every((each) => each.isSolved) ? "allSolved" : "solved"));
  element("undo").setAttribute("aria-disabled", game.history.length === 0);
}

// Makes what has changed since the labels were `before` one step of undo.
function commit(before) {
  if (before.some((label, cell) => label !== game.labels[cell])) {
    game.history.push(before);
    if (held !== null && game.judge(game.groupAt(held)) === "finished") held = null;
  }
  game.remember();
  draw();
}

function edit(change) {
  const before = [...game.labels];
  change();
  commit(before);
}

function erase(cell) {
  const rest = game.groupAt(cell).filter((member) => member !== cell);
  game.labels[cell] = FREE;
  if (held === cell) held = rest[0] ?? null;
}

function dab(cell) {
  const group = held === null ? [] : game.groupAt(held);
  const source = game.neighbors(cell).find((other) => group.includes(other));

  if (group.includes(cell)) return erase(cell);
  if (source !== undefined) game.paint(source, cell);
  else if (game.labels[cell] === FREE) game.begin(cell);
  held = cell;
}

function undo() {
  if (game.history.length === 0) return;
  game.labels = game.history.pop();
  held = null;
  commit(game.labels);
}

function moveCursor(cell) {
  cursor = cell;
  draw();
  boxes[cell].focus();
}

function show(index) {
  const left = game;
  game = games[index];
  held = drag = null;
  cursor = game.places[0];
  if (left) drawTab(left, games.indexOf(left));

  setText("name", game.name);
  setText("difficulty", game.difficulty ?? "");
  setText("target", say("target", game.groups, game.size, game.sum));
  board.style.setProperty("--rows", game.rows);
  board.style.setProperty("--columns", game.columns);
  board.replaceChildren();
  boxes = game.digits.map((digit, cell) => {
    if (cell % game.columns === 0) board.appendChild(document.createElement("div")).setAttribute("role", "row");
    const box = board.lastChild.appendChild(document.createElement("div"));
    box.setAttribute("role", "gridcell");
    box.textContent = digit ?? "";
    return box;
  });
  draw();
}

function cellAt(event) {
  const cell = boxes.indexOf(document.elementFromPoint(event.clientX, event.clientY));
  return game.places.includes(cell) ? cell : null;
}

// A quick drag skips cells, so it is followed along the row or column.
function dragTo(cell) {
  const [row, column] = game.locate(cell);
  const [lastRow, lastColumn] = game.locate(drag.path.at(-1));
  const way = [Math.sign(row - lastRow), Math.sign(column - lastColumn)];

  if (way[0] !== 0 && way[1] !== 0) return;
  while (drag.path.at(-1) !== cell) {
    const next = game.step(drag.path.at(-1), way);
    if (next === null) break;
    if (next === drag.path.at(-2)) drag.path.pop();
    else drag.path.push(next);
    drag.hasMoved = true;
  }
  game.labels = [...drag.before];
  drag.path.slice(1).forEach((to, index) => game.paint(drag.path[index], to));
  held = drag.path.length > 1 ? drag.path.at(-1) : null;
  draw();
}

function cancelDrag() {
  if (drag) game.labels = drag.before;
  held = drag = null;
  draw();
}

board.addEventListener("pointerdown", (event) => {
  const cell = cellAt(event);
  if (!event.isPrimary) cancelDrag();
  else if (cell !== null && event.button === 0) {
    drag = { path: [cell], before: [...game.labels], hasMoved: false };
    board.setPointerCapture(event.pointerId);
  }
});
board.addEventListener("pointermove", (event) => {
  const cell = drag && cellAt(event);
  if (cell !== null && cell !== drag.path.at(-1)) dragTo(cell);
});
board.addEventListener("pointerup", () => {
  if (!drag) return;
  const { path, before, hasMoved } = drag;
  drag = null;
  if (!hasMoved) dab(path[0]);
  cursor = path.at(-1);
  commit(before);
});
board.addEventListener("pointercancel", cancelDrag);
// A screen reader clicks with no pointer.
board.addEventListener("click", (event) => {
  const cell = boxes.indexOf(event.target);
  if (event.detail === 0 && game.places.includes(cell)) edit(() => dab(cell));
});
board.addEventListener("contextmenu", (event) => {
  const cell = cellAt(event);
  event.preventDefault();
  if (cell !== null && !drag) edit(() => erase(cell));
});
board.addEventListener("focusin", (event) => {
  if (boxes.includes(event.target)) cursor = boxes.indexOf(event.target);
});

function pressArrow(way, paints) {
  const next = game.step(cursor, way);
  if (paints && next !== null)
    edit(() => {
      game.paint(cursor, next);
      held = next;
    });
  // Without paint, the cursor jumps over holes.
  for (let steps = 1; steps <= (paints ? 1 : Math.max(game.rows, game.columns)); steps++)
    if (game.step(cursor, way, steps) !== null) return moveCursor(game.step(cursor, way, steps));
  // Past the end of a row it goes on in reading order, and so reaches every island.
  const following = game.places[game.places.indexOf(cursor) + way[1]];
  if (!paints && following !== undefined) moveCursor(following);
}

board.addEventListener("keydown", (event) => {
  if (event.key === "Escape") cancelDrag();
  else if (drag || event.ctrlKey || event.metaKey || event.altKey) return;
  else if (event.key in ARROWS) pressArrow(ARROWS[event.key], event.shiftKey);
  else if (event.key === " " || event.key === "Enter") edit(() => dab(cursor));
  else if (event.key === "Delete" || event.key === "Backspace") edit(() => erase(cursor));
  else return;
  event.preventDefault();
});
document.addEventListener("keydown", (event) => {
  if ((event.ctrlKey || event.metaKey) && event.key === "z" && !drag) undo();
});

element("undo").addEventListener("click", undo);
element("restart").addEventListener("click", () => {
  held = null;
  edit(() => game.labels.fill(FREE));
});
element("next").addEventListener("click", () => show((games.indexOf(game) + 1) % games.length));

setText("title", title);
setText("author", author);
for (const each of document.querySelectorAll("[data-word]")) each.textContent = say(each.dataset.word);
element("puzzles").setAttribute("aria-label", say("puzzles"));
games.forEach((each, index) => {
  element("puzzles").appendChild(document.createElement("button")).addEventListener("click", () => show(index));
  drawTab(each, index);
});
if (games.length === 1) for (const id of ["puzzles", "next"]) element(id).style.display = "none";
show(Math.max(games.findIndex((each) => !each.isSolved), 0));

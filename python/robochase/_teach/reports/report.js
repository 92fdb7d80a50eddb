// An answer's number counts the grid's cells row by row. `data.answers` has, for each, its mark,
// its places in `data.files` and `data.texts`, its ranges of lines, the line that is at fault,
// and the line where its exercise begins.
const data = JSON.parse(document.getElementById("data").textContent);
const grid = document.getElementById("grid");
const cells = [...grid.querySelectorAll("td > button")];
const columns = data.tasks.length;
const dialog = document.querySelector("dialog");
const panes = document.getElementById("panes");
const wholeFile = document.getElementById("whole-file");
const MOVES = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const LINES_AROUND = 2;

const numbersIn = (text) => text.trim().split(" ").map(Number);
const studentOf = (number) => data.students[Math.floor(number / columns)];
const taskOf = (number) => data.tasks[number % columns];
const explanations = new Map(
  [...document.querySelectorAll("[data-explains]")].flatMap((element) =>
    numbersIn(element.dataset.explains).map((number) => [number, element]),
  ),
);
let shown = [];
let tabStop = cells[0];

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

/** Returns the next cell that is on show in an arrow's direction, or else the same cell. */
function neighbour(number, key) {
  const [down, across] = MOVES[key];
  const column = (number % columns) + across;
  const next = number + down * columns + across;
  const isThere = column >= 0 && column < columns && cells[next]?.parentElement.hidden === false;
  return isThere ? next : number;
}

/** The grid is one stop for Tab, and the arrows move inside it. */
function makeTabStop(cell) {
  tabStop.tabIndex = -1;
  tabStop = cell;
  tabStop.tabIndex = 0;
}

/** Returns the lines to show, each as an element, with a gap wherever some are left out. */
function linesOf(text, ranges, markedLine) {
  const lines = text.trimEnd().split("\n");
  const isWithin = (line, spans) => spans.some(([first, last]) => first <= line && line <= last);
  let spans = wholeFile.checked || !ranges.length ? [[1, lines.length]] : ranges;
  if (markedLine && !isWithin(markedLine, spans)) {
    spans = [...spans, [markedLine - LINES_AROUND, markedLine + LINES_AROUND]];
  }
  const elements = [];
  let previous = 0;
  lines.forEach((code, index) => {
    const line = index + 1;
    if (!isWithin(line, spans)) return;
    if (previous && line > previous + 1) elements.push(make("div", "gap", "⋮"));
    elements.push(make("div", line === markedLine ? "marked" : "", code));
    elements.at(-1).dataset.line = previous = line;
  });
  return elements;
}

function linesIn(elements) {
  const box = make("div", "lines");
  for (const element of elements) box.append(element);
  return box;
}

function pane(number, isAlone) {
  const [mark, file, text, ranges, line, firstLine] = data.answers[number];
  const state = cells[number].classList[0].replace("-", " ");
  const facts = [
    `${state}, ${mark} of ${taskOf(number)[1]}`,
    data.files[file] || "nothing handed in",
  ];
  const heading = make(
    "h3",
    "",
    isAlone ? "" : `${studentOf(number)} `,
    make("span", "dim", facts.join(" · ")),
  );
  const lines = data.texts[text] ? linesOf(data.texts[text], ranges, isAlone ? line : 0) : [];
  const listing = make("div", "listing");
  // The feedback begins level with its line, so the lines before that have a row of their own.
  const level = Math.max(
    lines.findIndex((it) => Number(it.dataset.line) === (line || firstLine)),
    0,
  );
  listing.append(linesIn(lines.slice(0, level)), linesIn(lines.slice(level)));
  if (isAlone && explanations.has(number)) {
    const note = make("div", "note", ...explanations.get(number).cloneNode(true).children);
    for (const block of note.querySelectorAll("pre")) block.tabIndex = 0;
    listing.append(note);
  }
  return make("section", "pane", heading, listing);
}

/** Shows one answer with its feedback, or several side by side. */
function show(numbers) {
  shown = numbers;
  // The teacher's live page reads this, to open the same answers in the next report.
  dialog.dataset.shown = numbers.join(" ");
  const isAlone = numbers.length === 1;
  const whose = isAlone ? studentOf(numbers[0]) : "Similar work";
  document.getElementById("viewer-title").textContent = `${whose}: ${taskOf(numbers[0])[0]}`;
  document.getElementById("steps").hidden = !isAlone;
  panes.replaceChildren(...numbers.map((number) => pane(number, isAlone)));
  if (!dialog.open) dialog.showModal();
  panes.scrollTo(0, 0);
  panes.querySelector(".note")?.scrollIntoView({ block: "nearest" });
}

function showLesson(choice) {
  const headings = [...grid.querySelectorAll(".task")];
  const isHidden = (heading) => choice !== "all" && heading.dataset.lesson !== choice;
  for (const heading of grid.querySelectorAll("[data-lesson]")) heading.hidden = isHidden(heading);
  for (const row of grid.querySelectorAll("tbody tr, tfoot tr")) {
    for (const [column, heading] of headings.entries())
      row.cells[column + 1].hidden = heading.hidden;
  }
  for (const part of grid.querySelectorAll("[data-only]"))
    part.hidden = part.dataset.only !== choice;
  const tasks = headings.filter((heading) => !heading.hidden).length;
  grid.classList.toggle("dense", tasks > Number(grid.dataset.roomy));
  grid.classList.toggle("few", tasks <= Number(grid.dataset.few));
  makeTabStop(cells.find((cell) => !cell.parentElement.hidden));
}

cells.forEach((cell, number) => {
  cell.tabIndex = number ? -1 : 0;
  cell.title = `${studentOf(number)}, ${taskOf(number)[0]}: ${cell.getAttribute("aria-label")}`;
  cell.addEventListener("click", () => show([number]));
  cell.addEventListener("focus", () => makeTabStop(cell));
  cell.addEventListener("keydown", (event) => {
    if (!(event.key in MOVES) || event.altKey || event.metaKey) return;
    event.preventDefault();
    cells[neighbour(number, event.key)].focus();
  });
});
for (const button of document.querySelectorAll("[data-open]")) {
  button.addEventListener("click", () => show(numbersIn(button.dataset.open)));
}
for (const button of dialog.querySelectorAll("[data-key]")) {
  button.addEventListener("click", () => show([neighbour(shown[0], button.dataset.key)]));
}
dialog.addEventListener("keydown", (event) => {
  // Among the code, the arrows scroll it.
  if (!(event.key in MOVES) || shown.length > 1 || panes.contains(event.target)) return;
  event.preventDefault();
  show([neighbour(shown[0], event.key)]);
});
dialog.addEventListener("close", () => {
  if (document.activeElement === tabStop) cells[shown[0]].focus();
});
document.getElementById("close").addEventListener("click", () => dialog.close());
wholeFile.addEventListener("change", () => show(shown));

const lessonChoice = document.getElementById("lesson");
lessonChoice?.addEventListener("change", () => showLesson(lessonChoice.value));

let openedForPrint = [];
addEventListener("beforeprint", () => {
  openedForPrint = [...document.querySelectorAll("details:not([open])")];
  for (const details of openedForPrint) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of openedForPrint) details.open = false;
});

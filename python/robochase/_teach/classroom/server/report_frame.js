// biome-ignore-all lint/correctness/noUnusedVariables: teacher.js, which follows this, uses them.

// The report is the page that `grade --html` writes, in a frame. A newer one is loaded out of
// sight and brought to the teacher's place before it takes over, so that nothing flickers.
const SCROLLED = ["html", "#grid", "#panes"];
const CONTROLS = "a, button, input, select, summary, [tabindex]";
// After a click or a key, the report holds still for this long.
const HOLD_MS = 1000;

let frame = null;
let touchedAt = -HOLD_MS;

/** True while a new report would interrupt a click, a scroll, a selection or an open menu. */
function isReportInUse() {
  const page = frame?.contentDocument;
  if (!page) return false;
  const hasOpenMenu = CSS.supports("selector(:open)") && page.querySelector("select:open");
  const isSelecting = page.hasFocus() && !page.getSelection().isCollapsed;
  return Boolean(hasOpenMenu) || isSelecting || performance.now() - touchedAt < HOLD_MS;
}

/** Names each control by what it stands for, since rows and columns come and go. */
function controlsOf(page) {
  const { students, tasks } = JSON.parse(page.getElementById("data").textContent);
  // A task's title begins with its lesson's name only if there are several lessons.
  const prefix = page.getElementById("lesson") ? "" : `${page.title.replace("Grades for ", "")}/`;
  const answer = (number) =>
    `${students[Math.floor(number / tasks.length)]}: ${prefix}${tasks[number % tasks.length][0]}`;
  const cells = [...page.querySelectorAll("#grid td > button")];
  const controls = new Map(cells.map((cell, number) => [answer(number), cell]));
  for (const it of page.querySelectorAll(CONTROLS)) {
    if (it.closest("#grid td")) continue;
    const opens = it.dataset.open?.trim().split(" ").map(Number).map(answer).join("\n");
    controls.set(opens ?? (it.id || it.dataset.key || it.textContent), it);
  }
  const shown = page.querySelector("dialog[open]")?.dataset.shown.split(" ").map(Number);
  return { controls, shown: shown?.map(answer).join("\n") };
}

function copyPlace(old, page) {
  const [before, after] = [controlsOf(old), controlsOf(page)];
  const focused = document.activeElement;
  const [focusedName] = [...before.controls].find(([, it]) => it === old.activeElement) ?? [];
  const lesson = old.getElementById("lesson")?.selectedOptions[0].text;
  const option = [...page.querySelectorAll("#lesson option")].find((it) => it.text === lesson);
  if (option) {
    option.selected = true;
    option.parentElement.dispatchEvent(new Event("change"));
  }
  for (const { id } of old.querySelectorAll("details[open]")) {
    page.querySelector(id ? `#${id}` : "details:not([id])")?.setAttribute("open", "");
  }
  page.getElementById("whole-file").checked = old.getElementById("whole-file").checked;
  after.controls.get(before.shown)?.click();
  if (focused === frame) {
    page.defaultView.focus();
    after.controls.get(focusedName)?.focus({ preventScroll: true });
  } else {
    // Opening the viewer takes the focus, even from outside the frame.
    focused.focus({ preventScroll: true });
  }
  for (const selector of SCROLLED) {
    const { scrollLeft, scrollTop } = old.querySelector(selector);
    page.querySelector(selector).scrollTo(scrollLeft, scrollTop);
  }
}

/** Returns false if the teacher began to use the old report while the new one was loading. */
async function showReport(html) {
  const next = html ? await loadedFrame(html) : null;
  if (isReportInUse()) {
    next?.remove();
    return false;
  }
  next?.classList.remove("away");
  if (frame && next) copyPlace(frame.contentDocument, next.contentDocument);
  frame?.remove();
  frame = next;
  return true;
}

async function loadedFrame(html) {
  const src = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  const next = document.createElement("iframe");
  Object.assign(next, { src, title: "The term's report", className: "away" });
  const loading = new Promise((resolve) => next.addEventListener("load", resolve));
  document.getElementById("report").append(next);
  await loading;
  URL.revokeObjectURL(src);
  const touch = (event) => {
    if (event.type !== "pointermove" || event.buttons) touchedAt = performance.now();
  };
  for (const kind of ["pointerdown", "pointermove", "keydown", "wheel"]) {
    next.contentDocument.addEventListener(kind, touch, { capture: true, passive: true });
  }
  return next;
}

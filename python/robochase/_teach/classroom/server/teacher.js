// teacher.html puts report_frame.js before this, in the same script.
const POLL_MS = 1000;
const NAMES_IN_STATUS = 3;
const REFUSALS = {
  "not-teacher":
    "This page needs its key. Open the whole address that robochase classroom printed when it " +
    "last started.",
  unreachable:
    "The classroom is not running, so this page is out of date. Pupils' browsers keep their work " +
    "until it runs again. Then open the new address that it prints.",
  "name-taken": "Another pupil has that name.",
  bad: "A name needs a letter or a digit.",
  unknown: "That pupil has been removed already.",
  "not-saved": "The change could not be written to the folder.",
};

const byId = (id) => document.getElementById(id);
const dialog = document.querySelector("dialog");
const table = document.querySelector("tbody");
const rows = new Map();
const revealed = new Set();
let room = { pupils: [], marking: [], notices: [] };
let reportNumber = 0;
let dismissedAt = 0;

/** The key leaves the address bar, which may be on a projector, and stays with this tab. */
function takeKey() {
  if (location.hash) history.replaceState({ key: location.hash.slice(1) }, "", location.pathname);
}

async function ask(path, body) {
  const headers = {
    Authorization: `Bearer ${history.state?.key}`,
    "Content-Type": "application/json",
  };
  const sending = body && { method: "POST", body: JSON.stringify(body) };
  const answer = await fetch(`/teacher/${path}`, { headers, ...sending })
    .then((response) => response.json())
    .catch(() => ({ error: "unreachable" }));
  if (answer.error) throw new Error(REFUSALS[answer.error] ?? answer.error);
  return answer;
}

/** Writing the same text again would end a selection, and a screen reader would repeat it. */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function whenSaved(milliseconds) {
  if (!milliseconds) return "no work yet";
  const date = new Date(milliseconds);
  const minutes = Math.floor((Date.now() - milliseconds) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  return date.toLocaleString([], {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}

function drawPupil(pupil) {
  if (!rows.has(pupil.id)) {
    rows.set(pupil.id, byId("row").content.firstElementChild.cloneNode(true));
    rows.get(pupil.id).dataset.id = pupil.id;
  }
  const row = rows.get(pupil.id);
  const isRevealed = revealed.has(pupil.id);
  const wrong = pupil.wrongCodes === 1 ? "1 wrong code" : `${pupil.wrongCodes} wrong codes`;
  setText(row.querySelector("th"), pupil.name);
  setText(row.querySelector(".saved"), whenSaved(pupil.saved));
  setText(row.querySelector(".code"), isRevealed ? pupil.code.replace(/^.../, "$& ") : "••• •••");
  setText(row.querySelector("[data-action=code]"), isRevealed ? "Hide" : "Show");
  setText(row.querySelector(".wrong"), pupil.wrongCodes ? wrong : "");
  return row;
}

function drawPupils() {
  const present = new Set(room.pupils.map((pupil) => pupil.id));
  for (const [id, row] of rows) {
    if (present.has(id)) continue;
    row.remove();
    rows.delete(id);
    revealed.delete(id);
  }
  // Under the pointer, a newcomer goes last, so that no button moves.
  const mustHoldStill = table.matches(":hover") && matchMedia("(hover: hover)").matches;
  room.pupils.map(drawPupil).forEach((row, place) => {
    if (mustHoldStill) {
      if (!row.isConnected) table.append(row);
    } else if (table.rows[place] !== row) table.insertBefore(row, table.rows[place] ?? null);
  });
  byId("no-pupils").hidden = room.pupils.length > 0;
  byId("remove-idle").disabled = room.pupils.every((pupil) => pupil.saved);
  setText(byId("all-codes"), revealed.size ? "Hide all codes" : "Show all codes");
}

function drawStatus() {
  const { pupils, marking, notices } = room;
  const count = pupils.length === 1 ? "1 pupil" : `${pupils.length} pupils`;
  const who = marking.length > NAMES_IN_STATUS ? `${marking.length} of them` : marking.join(", ");
  setText(byId("status"), `${count}. ${who ? `Marking ${who}…` : "Up to date."}`);
  setText(byId("folder"), room.folder);
  const time = (seconds) => new Date(seconds * 1000).toLocaleTimeString([], { timeStyle: "short" });
  const unread = notices.filter(([, at]) => at > dismissedAt);
  const lines = unread.map(([text, at]) => `${time(at)}: ${text}`);
  setText(byId("notices").firstElementChild, lines.join("\n"));
  byId("notices").hidden = !unread.length;
}

async function refreshPupils() {
  room = await ask("class");
  drawPupils();
  drawStatus();
}

/** A hidden tab asks for nothing, and so nothing is marked. */
async function poll() {
  try {
    if (!document.hidden) {
      await refreshPupils();
      const isWanted = !byId("report").classList.contains("away") && !isReportInUse();
      if (room.report !== reportNumber && isWanted) {
        const { number, html } = await ask("report");
        if (await showReport(html)) reportNumber = number;
      }
      byId("no-report").hidden = frame !== null;
      byId("trouble").hidden = true;
    }
  } catch (error) {
    setText(byId("trouble"), error.message);
    setText(byId("status"), "");
    byId("trouble").hidden = false;
    reportNumber = -1; // A server that starts again numbers its reports afresh.
  }
  setTimeout(poll, POLL_MS);
}

/** Asks before a change, and stays open with the reason if the change is refused. */
function confirmChange({ question, explanation, button, name, change }) {
  setText(byId("question"), question);
  setText(byId("explanation"), explanation);
  setText(byId("confirm"), button);
  setText(byId("refusal"), "");
  Object.assign(byId("name"), { hidden: name === undefined, value: name ?? "" });
  dialog.querySelector("form").onsubmit = async (event) => {
    event.preventDefault();
    byId("confirm").disabled = true;
    try {
      await change(byId("name").value);
      await refreshPupils();
      dialog.close();
    } catch (error) {
      setText(byId("refusal"), error.message);
    }
    byId("confirm").disabled = false;
  };
  dialog.showModal();
}

const ACTIONS = {
  code({ id }) {
    if (!revealed.delete(id)) revealed.add(id);
    drawPupils();
  },
  "new-code": ({ id, name }) =>
    confirmChange({
      question: `Give ${name} a new code?`,
      explanation:
        "The old code stops working, and every computer must be given the new one before it " +
        "saves again. The work stays, and any wait after wrong codes ends.",
      button: "Give a new code",
      change: () => ask("new-code", { id }).then(() => revealed.delete(id)),
    }),
  rename: ({ id, name }) =>
    confirmChange({
      question: `Rename ${name}`,
      explanation: "The code and the work stay the same.",
      button: "Rename",
      name,
      change: (typed) => ask("rename", { id, name: typed }),
    }),
  remove: ({ id, name }) =>
    confirmChange({
      question: `Remove ${name}?`,
      explanation: `Their work is not deleted, but moved to ${room.setAside}.`,
      button: "Remove",
      change: () => ask("remove", { id }),
    }),
};

table.addEventListener("click", ({ target }) => {
  const pupil = room.pupils.find((it) => it.id === target.closest("tr")?.dataset.id);
  if (pupil) ACTIONS[target.dataset.action]?.(pupil);
});
byId("all-codes").addEventListener("click", () => {
  if (revealed.size) revealed.clear();
  else for (const { id } of room.pupils) revealed.add(id);
  drawPupils();
});
byId("remove-idle").addEventListener("click", () => {
  const idle = new Set(room.pupils.filter((it) => !it.saved).map((it) => it.id));
  confirmChange({
    question: `Remove ${idle.size === 1 ? "1 pupil" : `${idle.size} pupils`} with no work?`,
    explanation: "A real pupil among them can join again.",
    button: "Remove",
    async change() {
      // Someone may have begun while the question was open.
      const { pupils } = await ask("class");
      for (const { id, saved } of pupils) if (idle.has(id) && !saved) await ask("remove", { id });
    },
  });
});
for (const view of ["report", "pupils"]) {
  byId(`show-${view}`).addEventListener("click", () => {
    for (const it of ["report", "pupils"]) {
      byId(it).classList.toggle("away", it !== view);
      byId(`show-${it}`).setAttribute("aria-pressed", it === view);
    }
    revealed.clear();
    drawPupils();
  });
}
byId("dismiss").addEventListener("click", () => {
  dismissedAt = room.notices.at(-1)[1];
  drawStatus();
});
byId("cancel").addEventListener("click", () => dialog.close());
addEventListener("hashchange", takeKey);

takeKey();
poll();

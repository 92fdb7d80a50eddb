// Robots in a page of JavaScript. window.py is its twin in Python, and window.html runs it.

import { Game, init } from "robochase";

const CELL = 30; // pixels
const KEYS = { q: "nw", w: "n", e: "ne", a: "w", d: "e", z: "sw", x: "s", c: "se" };

function nextMode(mode, key, status) {
  if (key === "Escape") return "title";
  if (mode === "play") return status === "playing" ? "play" : "finish";
  return key === " " ? "play" : mode;
}

function draw(screen, game) {
  screen.fillStyle = "midnightblue";
  screen.fillRect(0, 0, 20 * CELL, 20 * CELL);
  screen.fillStyle = "gold";
  for (const [x, y] of game.transformers) {
    screen.fill(new Path2D(`M${(x + 0.5) * CELL},${y * CELL} l${CELL / 2},${CELL} h${-CELL}`));
  }
  screen.fillStyle = "tomato";
  for (const [x, y] of game.robots) screen.fillRect(x * CELL + 2, y * CELL + 2, CELL - 4, CELL - 4);
  const [x, y] = game.player;
  screen.fillStyle = "springgreen";
  screen.beginPath();
  screen.arc((x + 0.5) * CELL, (y + 0.5) * CELL, CELL * 0.4, 0, 2 * Math.PI);
  screen.fill();
}

await init();
const screen = document.querySelector("canvas").getContext("2d");
let mode = "title";
let game = new Game({ rules: "easy" });

function show() {
  draw(screen, game);
  const words = mode === "title" ? "Robots!" : `You ${game.status}!`;
  document.querySelector("h1").textContent = mode === "play" ? "Run!" : `${words} Press space.`;
}

addEventListener("keydown", ({ key }) => {
  if (mode === "play" && game.legalMoves.includes(KEYS[key])) game.move(KEYS[key]);
  const before = mode;
  mode = nextMode(mode, key, game.status);
  if (mode === "play" && before !== "play") game = new Game({ rules: "easy" });
  show();
});
show();

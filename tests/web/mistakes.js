// Makes the mistakes that Python made, and prints the errors. See test_javascript.py.

import { readFileSync } from "node:fs";
import { Game, init } from "robochase";

await init();

function errorOf([call, argument]) {
  const method = call.replace(/_(.)/, (_, letter) => letter.toUpperCase());
  try {
    return `${call === "new" ? new Game(argument) : Game[method](argument)}`;
  } catch (error) {
    return [error.name, error.message];
  }
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(errorOf)));

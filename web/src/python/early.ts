/** This lies at the top of a page, so that Python loads while the rest of the page does. */

import { launch } from "./launch.js";

const runtime = document.currentScript?.dataset.runtime;
if (runtime && location.protocol !== "file:") globalThis.earlyPython = launch(JSON.parse(runtime));

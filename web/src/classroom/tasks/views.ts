/** Chooses how a task is shown. */

import { GameView, isGame } from "../game/view.js";
import type { Task } from "../types.js";
import { ExerciseView } from "./exercise_view.js";
import { StepView } from "./step_view.js";
import type { TaskView, Tools } from "./view.js";

export function viewOf(task: Task, tools: Tools): TaskView {
  if (task.kind === "step") return new StepView(task, tools);
  return isGame(task) ? new GameView(task, tools) : new ExerciseView(task, tools);
}

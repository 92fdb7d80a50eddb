/** The engine's own art, as the definitions of an SVG picture. */

import fast_robot from "../../../src/robots/art/fast_robot.svg";
import fence from "../../../src/robots/art/fence.svg";
import patterns from "../../../src/robots/art/patterns.svg";
import player from "../../../src/robots/art/player.svg";
import player_lost from "../../../src/robots/art/player_lost.svg";
import player_won from "../../../src/robots/art/player_won.svg";
import robot from "../../../src/robots/art/robot.svg";
import spark from "../../../src/robots/art/spark_a.svg";
import transformer from "../../../src/robots/art/transformer.svg";
import wreck from "../../../src/robots/art/wreck.svg";

const SPRITES = {
  ...{ fence, player, player_lost, player_won, robot, fast_robot, wreck },
  transformer: transformer + spark,
  crash: `<path d="M50-25l17 36 36-14-14 36 36 17-36 17 14 36-36-14-17 36-17-36-36 14 14-36-36-17 36-17-14-36 36 14z" fill="#ff8a3c"/>`,
};

export const DEFINITIONS =
  Object.entries(SPRITES)
    .map(([name, shapes]) => `<g id="robochase-${name}">${shapes}</g>`)
    .join("") + patterns;

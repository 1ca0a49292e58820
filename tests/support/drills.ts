import { type Move, positionAfter } from "../../lib/game/engine/position.ts";
import { valueMoves } from "../../lib/game/engine/solver/solve.ts";
import { bestOf } from "../../lib/game/kernel/lists.ts";
import { drillCode } from "../../lib/game/modes/coach/drills.ts";
import type { Format } from "../../lib/game/systems/formats/config.ts";
import { CLASSIC_FORMAT } from "../../lib/game/systems/formats/offer.ts";
import { type Played, upTo } from "../../lib/game/systems/review/replay.ts";
import { configWith, must } from "./game.ts";
import { dealtBattle } from "./reviewing.ts";

const config = configWith();

/** The moves that are best after `setup`, and the others from the least bad. */
export function answersTo(setup: Played): { best: Move[]; wrong: Move[] } {
  const { moves } = must(valueMoves(positionAfter(setup)));
  const best = bestOf(moves, ({ value }) => value);
  const wrong = moves.filter((each) => !best.includes(each)).sort((a, b) => b.value - a.value);
  return { best: best.map(({ move }) => move), wrong: wrong.map(({ move }) => move) };
}

/** A position of the player's after `played` moves, with several best moves and a wrong one. */
export function sampleDrill(seed: string, played = 4, format: Format = CLASSIC_FORMAT) {
  for (let attempt = 0; ; attempt++) {
    const setup = upTo(dealtBattle(config, format, `${seed} ${attempt}`), played);
    if (positionAfter(setup).turn !== 0) continue;
    const answers = answersTo(setup);
    if (answers.best.length > 1 && answers.wrong.length > 0)
      return { setup, code: drillCode(setup, played), ...answers };
  }
}

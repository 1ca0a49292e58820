import { MINIGAMES } from "../../../lib/game/modes/minigames/games.ts";
import { Playthrough } from "../../../lib/game/modes/minigames/playthrough.ts";
import { CAST, sorcery } from "../../../lib/game/modes/minigames/sorcery/rules.ts";
import { openRunsOf } from "../../../lib/game/modes/minigames/state.ts";
import { button } from "../fixtures.ts";
import { endEarly } from "../minigames/playing.ts";
import { champion, MORE, result, type Visit, type Walk } from "../walking.ts";

async function minigame({ page, open, check }: Visit) {
  await open(champion());
  await check("before", button(page, "Start"));
  await button(page, "Start").click();
  await check("during", button(page, "Pause"));
  await endEarly(page);
  await check("after", result(page));
}

/** The longest recipe, with a row of notes for each life lost. */
async function lastLifeInSorcery() {
  const table = champion(({ minigames: { sorceryGame } }) => {
    sorceryGame.sorceryFirstLength = sorceryGame.sorceryLastLength;
  });
  await table.send({ type: "minigames.start", game: "sorcery" });
  const [run] = openRunsOf(table.state, "sorcery");
  const play = new Playthrough(sorcery, run);
  while (play.world.lives > 1) {
    for (const input of [...play.world.board.recipe.toReversed(), CAST]) play.press(input);
    while (play.world.verdict) play.wait(1);
  }
  return { table, log: { runId: run.id, seed: run.seed, finished: false, ...play.log() } };
}

export default {
  pages: {
    ...Object.fromEntries(MINIGAMES.map((game) => [`/minigames/${game}`, minigame])),
    async "/minigames/sorcery"(visit) {
      await minigame(visit);
      const { table, log } = await lastLifeInSorcery();
      await visit.open(table, { hero_minigame_log_sorcery: JSON.stringify(log) });
      await button(visit.page, "Resume").click();
      await visit.check("last life", button(visit.page, "Fill every place to cast"));
    },
    async "/minigames/slot"({ page, open, check }) {
      await open(champion());
      await check("before", button(page, /^Spin/), MORE);
      await button(page, /^Spin/).click();
      await check("after", result(page), MORE);
    },
  },
} satisfies Walk;

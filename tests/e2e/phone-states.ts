// Guests' games at their most crowded, played there by the rules.

import type { Config } from "../../lib/game/kernel/definition.ts";
import { bestOf } from "../../lib/game/kernel/lists.ts";
import { Playthrough } from "../../lib/game/modes/minigames/playthrough.ts";
import { CAST, sorcery } from "../../lib/game/modes/minigames/sorcery/rules.ts";
import { openRunsOf } from "../../lib/game/modes/minigames/state.ts";
import { MEASURES, operationsSlice } from "../../lib/game/modes/operations/state.ts";
import { rpgSlice } from "../../lib/game/modes/rpg/state.ts";
import type { Command } from "../../lib/game/play/commands.ts";
import { styleOfLevel } from "../../lib/game/systems/battle/levels.ts";
import { BotPlayer } from "../../scripts/bots/bot-player.ts";
import { playOut } from "../../scripts/bots/playing.ts";
import { nextRpgCommand } from "../../scripts/bots/rpg/tour.ts";
import { configWith, must } from "../support/game.ts";
import { deployCommand } from "../support/operations.ts";
import { runner } from "../support/relic-runner.ts";

/** A new player, who still gets tips and whose cards win every battle. */
export function champion(edit: (config: Config) => unknown = () => {}) {
  const config = configWith(edit);
  for (const card of config.cards)
    card.stats = config.economy.startingCards.includes(card.id) ? [9, 9, 9, 9] : [1, 1, 1, 1];
  const table = new BotPlayer(config, "phone");
  table.state.balance = 100_000;
  return table;
}

async function begun(command: Command, modes = {}) {
  const table = champion();
  table.state.modes = modes;
  await table.send(command);
  return table;
}

export async function won(table: BotPlayer) {
  if (table.state.battle) table.state.battle.opponent = styleOfLevel(table.config, 1);
  await playOut(table, "aggressive");
  return table;
}

async function storyBoss() {
  const table = champion();
  const [{ id: chapterId, chapterFights }] = table.config.storyChapters;
  for (const fight of chapterFights.keys()) {
    if (fight > 0) await won(table);
    await table.send({ type: "story.fight", chapterId, fight });
  }
  return table;
}

function mostTwistedFloor() {
  const [{ id }] = bestOf(configWith().towerFloors, ({ twists }) => twists.length).toReversed();
  return begun(
    { type: "tower.fight", floor: id },
    { tower: { climbed: id - 1, best: id - 1, paid: id - 1, bout: null } },
  );
}

/** Beside the first chapter's boss, with the fight begun or not. */
export async function atRpgBoss(fights: boolean) {
  const table = champion();
  for (;;) {
    const command = must(nextRpgCommand(rpgSlice.read(table.state)));
    const isBoss = command.type === "rpg.fight" && command.monster === "boss";
    if (fights || !isBoss) await table.send(command);
    if (isBoss) return table;
    if (command.type === "rpg.fight") await won(table);
  }
}

export const BATTLES = {
  ranked: () => begun({ type: "battle.start" }),
  practice: () => begun({ type: "practice.start", level: 1 }),
  story: storyBoss,
  tower: mostTwistedFloor,
  raid: () =>
    begun(
      { type: "raid.attack", bossId: "poseidon" },
      { raid: { bosses: { poseidon: { wounds: 1190, kills: 0 } }, bout: null } },
    ),
  rpg: () => atRpgBoss(true),
};

/** In a place of this kind, with as many relics as a long run gathers. */
export async function relicRun(kind: "fight" | "shop") {
  const game = await runner();
  await game.hold(...game.config.relics.slice(0, 5).map(({ id }) => id));
  await game.visit(kind);
  return game;
}

/** The longest recipe, with a row of notes for each life lost. */
export async function lastLifeInSorcery() {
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

export const deployed = () => begun(deployCommand());

export async function debriefed() {
  const table = await deployed();
  const progress = operationsSlice.read(table.state);
  const { id: operationId, choice, stake } = must(progress.current);
  const result = {
    ...{ operationId, choice, stake, ending: "extracted", bonus: 120, capped: true, firstBossKill: true },
    measures: Object.fromEntries(MEASURES.map((measure) => [measure, 888])),
    places: Object.fromEntries(MEASURES.map((measure) => [measure, 1])),
    finds: table.config.salvageItems.slice(0, 8).map(({ id }) => id),
  };
  table.state.modes = { ...table.state.modes, operations: { ...progress, current: null, result } };
  return table;
}

import { createRandom } from "../../../lib/game/kernel/random.ts";
import { DAY_MS, MINUTE_MS } from "../../../lib/game/kernel/time.ts";
import { heist } from "../../../lib/game/modes/minigames/heist/rules.ts";
import { jumper } from "../../../lib/game/modes/minigames/jumper/rules.ts";
import { rush } from "../../../lib/game/modes/minigames/rush/rules.ts";
import { slide } from "../../../lib/game/modes/minigames/slide/rules.ts";
import { sorcery } from "../../../lib/game/modes/minigames/sorcery/rules.ts";
import { tap } from "../../../lib/game/modes/minigames/tap/rules.ts";
import { operationsSlice } from "../../../lib/game/modes/operations/state.ts";
import { makePuzzle } from "../../../lib/game/modes/puzzle/make.ts";
import { relicRunSlice } from "../../../lib/game/modes/relic-run/state.ts";
import { rpgSlice } from "../../../lib/game/modes/rpg/state.ts";
import { currentChapter, fightsWon } from "../../../lib/game/modes/story/progress.ts";
import { storySlice } from "../../../lib/game/modes/story/state.ts";
import { towerSlice } from "../../../lib/game/modes/tower/state.ts";
import { dayOf } from "../../../lib/game/systems/wallet/daily.ts";
import { spareFusionCommand } from "../../../lib/game/systems/workshop/auto-fill.ts";
import { fieldStrongestDeck, playBattle, playOut } from "../../../scripts/simulate/bot.ts";
import { claimRewards, feedHero, pullLimitedPacks, useSpares } from "../../../scripts/simulate/chores.ts";
import { replayed } from "../../../scripts/simulate/minigames/bot.ts";
import { flipSitting } from "../../../scripts/simulate/minigames/flip.ts";
import { heistBot } from "../../../scripts/simulate/minigames/heist.ts";
import { jumperBot } from "../../../scripts/simulate/minigames/jumper.ts";
import { rushBot } from "../../../scripts/simulate/minigames/rush.ts";
import { slideBot } from "../../../scripts/simulate/minigames/slide.ts";
import { sorceryBot } from "../../../scripts/simulate/minigames/sorcery.ts";
import { tapBot } from "../../../scripts/simulate/minigames/tap.ts";
import { attack } from "../../../scripts/simulate/raid.ts";
import { nextCommand as nextRelicCommand } from "../../../scripts/simulate/relic-bot.ts";
import { playRun } from "../../../scripts/simulate/relic-run.ts";
import { nextCommand as nextRpgCommand } from "../../../scripts/simulate/rpg-tour.ts";
import type { Table } from "../../../scripts/simulate/table.ts";
import { nextMove } from "../adventurer.ts";
import { must } from "../game.ts";
import { deployCommand, flownSegments } from "../operations.ts";

/** A host as the bots see it. `sendSegment` gives the player once the operation is settled. */
export interface Seat {
  send(command: object): Promise<{ events: object[]; player: object }>;
  sendSegment(segment: object): Promise<object | undefined>;
}

export function tableAt(seat: Seat, state: object, config: object, clock: { now: number }) {
  const table = {
    state,
    config,
    dice: createRandom("release")("bot"),
    get now() {
      return clock.now;
    },
    set now(time) {
      clock.now = time;
    },
    async send(command: object) {
      const { events, player } = await seat.send(command);
      table.state = player;
      return events;
    },
    async sendSegment(segment: object) {
      table.state = (await seat.sendSegment(segment)) ?? table.state;
    },
  };
  return table as unknown as Table & Pick<Seat, "sendSegment">;
}
type Player = ReturnType<typeof tableAt>;

async function collect(table: Player) {
  await table.send({ type: "shop.pull", packId: "hero", count: 10 });
  await table.send({ type: "shop.rotateSeed", clientSeed: "lucky" });
  for (const packId of ["hero", "hero", "silver", "gold"]) await table.send({ type: "shop.pull", packId, count: 10 });
  await pullLimitedPacks(table);
  await table.send(must(spareFusionCommand(table.state, table.config, "bronze")));
  await useSpares(table);
  await fieldStrongestDeck(table);
  const [cardId] = table.state.deck;
  await table.send({ type: "deck.save", index: 1, cardIds: table.state.deck, replaces: null });
  await table.send({ type: "workshop.lock", cardId, locked: true });
  await table.send({ type: "profile.set", nickname: "용사 Mina", avatar: cardId });
  await table.send({ type: "gear.pull", count: 10 });
  const necklace = must(table.config.gear.find(({ id, slot }) => slot === "necklace" && table.state.gear.owned[id]));
  await table.send({ type: "gear.equip", cardId, side: 0, gearId: necklace.id });
  const skin = must(table.config.skins.find(({ price, requirement }) => price > 0 && !requirement));
  await table.send({ type: "skins.unlock", skinId: skin.id, price: skin.price });
  await table.send({ type: "skins.wear", cardId, skinId: skin.id });
  table.now += DAY_MS;
  await feedHero(table, cardId);
}

async function adventure(table: Player) {
  for (let round = 0; round < 5; round++) {
    await playBattle(table, "balanced");
    const progress = storySlice.read(table.state);
    const chapter = must(currentChapter(table.config, progress));
    await table.send({ type: "story.fight", chapterId: chapter.id, fight: fightsWon(progress, chapter) });
    await playOut(table, "balanced");
    await table.send({ type: "tower.fight", floor: towerSlice.read(table.state).climbed + 1 });
    await playOut(table, "balanced");
  }
  await table.send({ type: "practice.start", level: 1 });
  await playOut(table, "balanced");
  await attack(table, table.config.raidBosses[0].id, true);
  while (rpgSlice.read(table.state).chapter < 1) {
    const command = must(nextRpgCommand(rpgSlice.read(table.state)));
    await table.send(command);
    if (command.type === "rpg.fight") await playOut(table, "balanced");
  }
  await playRun(table, "both");
}

async function playMinigames(table: Player) {
  await replayed("rush", rush, rushBot)(table, "regular");
  await replayed("heist", heist, heistBot)(table, "regular");
  await replayed("tap", tap, tapBot)(table, "regular");
  await replayed("sorcery", sorcery, sorceryBot)(table, "regular");
  await replayed("slide", slide, slideBot)(table, "regular");
  await replayed("jumper", jumper, jumperBot)(table, "regular");
  await flipSitting(table, "regular");
  await table.send({ type: "minigames.spin", stake: table.config.minigames.slotGame.slotStakes[0] });
  const { day, answer } = must(makePuzzle(dayOf(table)));
  await table.send({ type: "puzzle.answer", day, ...answer });
}

/** Gives the segments that were not sent. */
async function operate(table: Player, segmentsToSend: number) {
  await table.send(deployCommand());
  const { segments } = flownSegments(must(operationsSlice.read(table.state).current));
  table.now += 20 * MINUTE_MS;
  for (const segment of segments.splice(0, segmentsToSend)) await table.sendSegment(segment);
  return segments;
}

/** Plays every mode, and leaves running whatever can run. Gives the segments that finish the running operation. */
export async function playEveryMode(table: Player) {
  await collect(table);
  await adventure(table);
  await playMinigames(table);
  await claimRewards(table);
  await operate(table, Infinity);
  await table.send({ type: "operations.dismissResult" });
  await table.send({ type: "loadout.unpack", sell: false });
  await table.send({ type: "loadout.buy", itemId: "medkit" });
  const unsent = await operate(table, 1);

  const regionId = table.config.expeditionRegions[0].id;
  await table.send({ type: "expedition.send", regionId, cardIds: table.state.deck });
  await table.send({ type: "relicRun.start", step: relicRunSlice.read(table.state).step });
  for (let turn = 0; turn < 2; turn++) {
    const { run, step } = relicRunSlice.read(table.state);
    await table.send(nextRelicCommand(must(run), step, "both", table.dice));
  }
  await table.send({ type: "minigames.flipStart" });
  await table.send({ type: "minigames.start", game: "jumper" });
  await table.send({ type: "battle.start" });
  await table.send(nextMove(must(table.state.battle)));
  return unsent;
}

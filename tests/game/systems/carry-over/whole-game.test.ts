import { expect, test, vi } from "vitest";
import { SIMULATIONS } from "../../../../lib/bots/all.ts";
import { BotPlayer } from "../../../../lib/bots/bot-player.ts";
import type { PlayerState } from "../../../../lib/game/kernel/definition.ts";
import { at } from "../../../../lib/game/kernel/lists.ts";
import { eventsOf } from "../../../../lib/game/kernel/select-events.ts";
import type { Slices } from "../../../../lib/game/kernel/slice.ts";
import { previewCarryOver } from "../../../../lib/game/play/carry-over-preview.ts";
import { SLICES } from "../../../../lib/game/play/damaged-slice.ts";
import { reachedBy } from "../../../../lib/game/play/feats.ts";
import { stateSchema, view } from "../../../../lib/game/play/player.ts";
import type { Part } from "../../../../lib/game/systems/carry-over/events.ts";
import { guestGameSchema } from "../../../../lib/game/systems/carry-over/guest.ts";
import { FEATS } from "../../../../lib/game/systems/feats/feat.ts";
import { camelCase } from "../../../../scripts/build/list-source.ts";
import { MODE_FOLDERS } from "../../../layout/sources.ts";
import { DRAWING, eventWith } from "../../../support/calendar.ts";
import { carried, clock, config, fresh, send, veteran, withAims } from "../../../support/carry-over.ts";
import { sampleDrill } from "../../../support/drills.ts";
import { configWith, must } from "../../../support/game.ts";

/** With the pay that the guest's run and trip began under, since carrying sets both by the config. */
const roomy = {
  ...clock,
  config: configWith(({ carry, relicRun, expedition, expeditionRegions, events }) => {
    events.push(eventWith("fair", { ...DRAWING, startsAt: clock.now, endsAt: clock.now + 1 }));
    carry.allowance = 100_000;
    Object.assign(relicRun, { snsPerRow: 22, snsForBoss: 110 });
    Object.assign(expedition, { payPerNative: 12, payPerAlly: 6, regionOfTheDayPay: 30 });
    Object.assign(expeditionRegions[0], { regionPay: 40, snsPerHundredPower: 30 });
  }),
};
const save = { guest: guestGameSchema.parse(veteran.state), history: veteran.history };

/** What does not arrive, by the name that the preview gives it. */
const NAMED: Record<string, Part> = {
  battle: "battle",
  "ranked.standing": "rating",
  "ranked.past": "rating",
  "tower.best": "towerRank",
  "operations.records": "operationRecords",
  "operations.current": "operation",
  "loadout.deployed": "operation",
  "minigames.runs": "minigame",
  "minigame-flip.run": "minigame",
  "dailyDraft.scores": "draft",
  secrets: "minigame",
};

/** Nothing that a player has: each host's seeds and counters, and the terms of the game last played. */
const BOOKKEEPING = [
  ...["format", "version", "drawSeed", "welcome", "carriedPity", "carry.late"],
  ...["rpg.stepCount", "relicRun.step", "chances.nonce", "loadout.lastKey"],
  ...["ranked.bout", "rival-drop.last", "lessons.bout", "story.bout", "tower.bout", "raid.bout", "rpg.fight"],
  ...["operations.result", "minigames.last", "minigame-slot.spin", "relicRun.last"],
];

/** Every field of the state and of every slice. Each is read through its schema, so a new one turns up here. */
function fieldsOf(state: PlayerState) {
  const fields = Object.keys(stateSchema.shape).map((name) => [name, state[name as keyof PlayerState]]);
  for (const slice of SLICES) {
    // A slice tells its name only by asking for it.
    const get = vi.fn((all: Slices, key: string) => all[key]);
    const value = slice.read({ modes: new Proxy(state.modes, { get }), secrets: state.secrets }) as object;
    const name = get.mock.lastCall?.[1];
    if (name) fields.push(...Object.entries(value).map(([field, inner]) => [`${name}.${field}`, inner]));
  }
  // An item's key is its host's own.
  const unkeyed = JSON.stringify(fields, (key, value) => (key === "key" ? undefined : value));
  return new Map<string, unknown>(JSON.parse(unkeyed).filter(([name]: string[]) => name !== "modes"));
}

test("every field of a guest who has played everything arrives, or is named as staying behind", async () => {
  const guest = structuredClone(veteran.state);
  // What that guest happens to lack.
  Object.assign(guest.modes.rpg, { cycle: 2, kept: [1, 2, 3, 4], purse: 30, tile: 20 });
  Object.assign(guest.modes.story, { starred: ["iron-kingdom:1:2"], given: ["iron-kingdom:card:42"] });
  guest.modes.drills = { drills: [{ code: sampleDrill("carried").code, streak: 1, due: 9 }], solved: ["5eed00"] };
  guest.modes.lessons = { done: ["flips"], bout: null };
  guest.modes.journey = { steps: { flips: "claimed", combos: "putOff" }, faction: "elf", hasPrize: true };
  guest.modes.operations.conquered = ["crypt"];
  const progress = { played: true, counts: { cardsDrawn: 1 }, points: 1, score: 0, owed: [], paid: ["mission.draw"] };
  guest.modes.calendar = { entries: [{ eventId: "fair", number: 1, ...progress }] };
  guest.modes.themedPuzzles = {
    standing: { rating: 1100, deviation: 90, volatility: 60_000, played: 9 },
    history: [{ day: 1, rating: 1100 }],
    themes: { same: { seed: 1, aim: 1050, tried: 9, solved: 6 } },
  };
  guest.modes.dailyDraft = { scores: [{ day: 1, points: 40 }] };
  guest.modes.menus = { showAll: true };
  guest.modes.decks = { byFormat: { standard: guest.deck.toReversed() } };
  guest.modes.loadout.bag = [{ key: 1, item: { id: "scrap" }, x: 2, y: 1 }];
  // A mode that is newer than that guest is played by its bot.
  for (const folder of MODE_FOLDERS.filter((mode) => !(camelCase(mode) in guest.modes))) {
    const bot = new BotPlayer(config, folder);
    await SIMULATIONS.get(folder)?.(bot, 0);
    guest.modes = { ...bot.state.modes, ...guest.modes };
  }
  guest.modes = withAims(guest).modes;
  const { state, events } = must(await send(fresh("account"), { type: "carry.guest", guest }, roomy));
  const { left } = at(eventsOf(events, "carry.done"), 0);
  // Past days' limits are spent, and the running operation's stake comes back.
  const theirs = fieldsOf({ ...guest, daily: guest.daily.slice(0, 1), balance: guest.balance + 100 });
  const [own, unplayed] = [fieldsOf(state), fieldsOf(fresh("guest"))];

  for (const [field, value] of theirs) {
    if (field in NAMED || BOOKKEEPING.includes(field)) continue;
    expect(value, `${field} proves nothing while the guest has not changed it`).not.toEqual(unplayed.get(field));
    expect(own.get(field), field).toEqual(value);
  }
  expect(new Set(left.map(({ part }) => part))).toEqual(new Set(Object.values(NAMED)));
  expect(new Set(left.map(({ why }) => why))).toEqual(new Set(["rank", "unfinished"]));
  expect(eventsOf(events, "board.scored")).toEqual([]);
});

test("every feat but a rating is as far along in the account as it was in the guest's game", async () => {
  const guest = withAims(veteran.state);
  guest.modes.expedition = { sent: 3, trip: null };
  const { state } = must(await send(fresh("account"), { type: "carry.guest", guest }, roomy));
  const lost = FEATS.filter((feat) => reachedBy(state, config)(feat) < reachedBy(guest, config)(feat));
  expect(lost.filter((feat) => feat !== "ratingGained")).toEqual([]);
});

test.each([
  ["a new account", () => fresh("account"), roomy],
  ["an account that has played the same", () => ({ ...veteran.state, welcome: fresh("account").welcome }), clock],
])("the preview is what the server then does to %s", async (_, account, when) => {
  const { state, events } = must(await send(account(), { type: "carry.guest", ...save }, when));
  const preview = must(previewCarryOver(view(account()), save, when));
  expect([{ type: "carry.done", ...preview.carried }, preview.balance]).toEqual([events.at(-1), state.balance]);
});

test("the history arrives oldest first and as it was, less what could not have happened", async () => {
  const [last] = veteran.history;
  const moves = last.replay.moves;
  const forged = [
    { ...last, outcome: "loss" },
    { ...last, mode: "live" },
    { ...last, rival: { kind: "person", nickname: "Somebody" } },
    { ...last, replay: { ...last.replay, moves: [...moves, ...moves] } },
    { ...last, replay: { ...last.replay, moves: moves.slice(0, 3) } },
  ];
  const history = [...forged, ...veteran.history];
  const { state, events } = must(await send(fresh("account"), { type: "carry.guest", guest: fresh("guest"), history }));
  expect(eventsOf(events, "carry.battle")).toEqual(
    veteran.history.map(({ id: _, ...battle }: { id: number }) => ({ type: "carry.battle", ...battle })).reverse(),
  );
  expect(events.at(-1)).toMatchObject({ left: [{ part: "history", why: "unknown", count: forged.length }] });
  expect([state.daily, state.record.wins]).toEqual([[], 0]);
});

test("a guest's live battles arrive without the sender's name, also one that the sender gave up", async () => {
  const [{ at: when, outcome, replay }] = veteran.history;
  const played = { at: when, mode: "live", rival: { kind: "person", nickname: "Ann" }, outcome, paid: 0, replay };
  const givenUp = { ...played, outcome: "win", replay: { ...replay, moves: replay.moves.slice(0, 3) } };
  const history = [givenUp, played, { ...played, paid: 30 }, { ...givenUp, outcome: "draw" }];
  const { events } = must(await send(fresh("account"), { type: "carry.guest", guest: fresh("guest"), history }));
  expect(eventsOf(events, "carry.battle")).toEqual(
    [played, givenUp].map((battle) => ({ type: "carry.battle", ...battle, rival: { kind: "person" } })),
  );
});

test("what the account has under way itself stays, and the guest's outfit goes in the stash", async () => {
  const sword = { id: "greatsword", level: 2 };
  const otherSkill = must(config.weaponSkills.find(({ id }) => !veteran.state.modes.loadout.skills.includes(id)));
  const loadout = { ...veteran.state.modes.loadout, worn: { mainWeapon: sword }, stash: [], skills: [otherSkill.id] };
  const { relicRun, expedition } = veteran.state.modes;
  const account = { ...veteran.state, welcome: fresh("account").welcome };
  const { state, done } = await carried({ modes: { loadout, relicRun, expedition } }, account);
  expect(done.left).toEqual([
    { part: "expedition", why: "occupied", count: 1 },
    { part: "relicRun", why: "occupied", count: 1 },
    { part: "skills", why: "occupied", count: 1 },
  ]);
  // The sword's price, and one level's fee and two scraps.
  const scrap = must(config.salvageItems.find(({ id }) => id === "scrap"));
  expect(done.progressValue).toBe(260 + 20 + 2 * (scrap.price ?? scrap.sellPrice));
  const before = veteran.state.modes.loadout;
  expect(state.modes.loadout).toMatchObject({ worn: before.worn, stash: [...before.stash, { item: sword }] });
});

test("a run's and a trip's own figures are replaced by the config's", async () => {
  const { relicRun, expedition } = structuredClone(veteran.state.modes);
  relicRun.run.terms.snsForBoss = 1_000_000;
  relicRun.run.foes[0].hp = 1;
  Object.assign(expedition.trip, { party: fresh("guest").deck, sns: 450, find: { gearId: "dragon-ring", ppm: 1e6 } });
  const { state } = await carried({ modes: { relicRun, expedition } });
  const { run } = veteran.state.modes.relicRun;
  const { snsPerRow, snsForBoss } = config.relicRun;
  expect(state.modes).toMatchObject({
    relicRun: { run: { ...run, terms: { ...run.terms, snsPerRow, snsForBoss } } },
    expedition: {
      trip: { sns: expect.toSatisfy((sns) => sns < 50), find: { gearId: "shell-necklace", ppm: 20_000 } },
    },
  });
});

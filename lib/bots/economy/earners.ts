import { unretired } from "../../game/kernel/checks.ts";
import type { Config } from "../../game/kernel/definition.ts";
import { at } from "../../game/kernel/lists.ts";
import { isRefusal } from "../../game/kernel/refusal.ts";
import { DRAFT_BATTLES } from "../../game/modes/daily-draft/config.ts";
import { hasScoredTry } from "../../game/modes/daily-draft/status.ts";
import { regionsOnOffer, sizesOnOffer } from "../../game/modes/operations/contract.ts";
import { puzzleFormatOf } from "../../game/modes/puzzle/format.ts";
import { puzzleOf } from "../../game/modes/puzzle/make.ts";
import { PAID_KEY } from "../../game/modes/puzzle/state.ts";
import type { Boss } from "../../game/modes/raid/config.ts";
import { attemptsLeft, bossStatus } from "../../game/modes/raid/status.ts";
import { rpgSlice } from "../../game/modes/rpg/state.ts";
import { PAID_BATTLES_KEY } from "../../game/systems/battle/state.ts";
import { bestDeck } from "../../game/systems/deck/best.ts";
import { CLASSIC_ID } from "../../game/systems/formats/ids.ts";
import { holdings, loadoutOf, worthOf } from "../../game/systems/loadout/storage.ts";
import { sellableToday } from "../../game/systems/loadout/trade.ts";
import { dayOf, leftToday, usedToday } from "../../game/systems/wallet/daily.ts";
import type { LedgerReason } from "../../game/systems/wallet/events.ts";
import { DRAFTERS } from "../daily-draft/drafters.ts";
import { draftDeck } from "../daily-draft/simulation.ts";
import { SITTINGS } from "../minigames/simulation.ts";
import { flyOut } from "../operations/simulation.ts";
import { attack } from "../raid/simulation.ts";
import { ENDLESS_FIGHT_TURNS, playRun } from "../relic-run/simulation.ts";
import { nextRpgCommand } from "../rpg/tour.ts";
import type { BotActivity, SeasonPlayer } from "./season-player.ts";
// The ways to earn SNS by playing.

export interface Earner extends BotActivity {
  /** The daily cap of each ledger reason that it pays under. */
  caps: { [Reason in LedgerReason]?: number };
  /** Whether it can be played now. Without this, it can until a cap is reached. */
  isOpen?(player: SeasonPlayer): boolean;
  play(player: SeasonPlayer): Promise<unknown>;
  /** It takes seconds to simulate, so most sittings repeat the time and pay of one that was played. */
  isSlow?: true;
}

/** Ticks between two looks at a fight, which is 0.4 s. */
const REACTION_TICKS = 12;

async function fieldClassic(player: SeasonPlayer): Promise<void> {
  await player.field(CLASSIC_ID, bestDeck(player.state, player.config));
}

const ranked: Earner = {
  name: "ranked",
  source: "battle",
  caps: {},
  isOpen: (player) =>
    leftToday(player.state.daily, PAID_BATTLES_KEY, player.config.battle.paidPerDay ?? Infinity, player) > 0,
  async play(player): Promise<void> {
    await fieldClassic(player);
    await player.fight({ type: "battle.start" }, player.habit.usesAuto);
  },
};

const puzzle: Earner = {
  name: "puzzle",
  source: "puzzle",
  caps: {},
  isOpen: (player) => usedToday(player.state.daily, PAID_KEY, player) === 0,
  play(player): Promise<unknown> {
    const made = puzzleOf(dayOf(player), puzzleFormatOf(player.config));
    if (isRefusal(made)) throw new Error(`the day has no puzzle: ${made.code}`);
    return player.act("puzzle", { type: "puzzle.answer", day: made.day, formatKey: made.formatKey, ...made.answer });
  },
};

const dailyDraft: Earner = {
  name: "dailyDraft",
  source: "dailyDraft",
  caps: {},
  isOpen: (player) => hasScoredTry(player.state, player),
  async play(player): Promise<void> {
    const { id } = await draftDeck(player, DRAFTERS.good);
    player.spend("draftPicks");
    for (let fought = 0; fought < DRAFT_BATTLES; fought++) await player.fight({ type: "dailyDraft.fight", tryId: id });
  },
};

function raid(config: Config): Earner {
  const bossFor = (player: SeasonPlayer): Boss | undefined => {
    const awake = unretired(config.raidBosses).filter((boss) => !bossStatus(player.state, boss, player).slainToday);
    return awake.find((boss) => bossStatus(player.state, boss, player).kills === 0) ?? awake[0];
  };
  return {
    name: "raid",
    source: "raid",
    caps: { raid: config.raid.snsPerDay },
    isOpen: (player) => attemptsLeft(player.state, player) > 0 && bossFor(player) !== undefined,
    async play(player): Promise<void> {
      await fieldClassic(player);
      player.spend("battleByHand");
      await attack(player, bossFor(player)?.id ?? "", true);
    },
  };
}

function rpg(config: Config): Earner {
  return {
    name: "rpg",
    source: "rpg",
    caps: { rpg: config.rpg.rpgSnsPerDay },
    /** Up to the next battle, and through it. */
    async play(player): Promise<void> {
      await fieldClassic(player);
      for (;;) {
        const command = nextRpgCommand(rpgSlice.read(player.state));
        if (command?.type === "rpg.fight") return player.fight(command, player.habit.usesAuto);
        await player.act("rpgWalk", command ?? { type: "rpg.reincarnate" });
      }
    },
  };
}

function relicRun(config: Config): Earner {
  return {
    name: "relicRun",
    source: "relicRun",
    caps: { relicRun: config.relicRun.snsPerDay },
    isSlow: true,
    async play(player): Promise<void> {
      await fieldClassic(player);
      for (const { type } of (await playRun(player, "both", ENDLESS_FIGHT_TURNS)).commands)
        player.spend(type === "relicRun.play" ? "relicTurn" : "relicChoice");
    },
  };
}

function minigames(config: Config): Earner[] {
  return Object.entries(SITTINGS).map(([game, sit]) => ({
    name: `minigames.${game}`,
    source: "minigame",
    caps: { minigame: config.minigames.snsPerDay },
    async play(player): Promise<void> {
      await sit(player, "regular");
      player.spend("betweenMinigames");
    },
  }));
}

/** Each size in the first region, with the default kit. All that is found is sold. */
function operations(config: Config): Earner[] {
  const [regionId, difficultyId] = [at(regionsOnOffer(config), 0).id, at(config.operations.difficulties, 0).id];
  return sizesOnOffer(config).map(({ id: sizeId, contractStake }) => ({
    name: `operations.${sizeId}`,
    source: "operationRecovery",
    caps: { lootSale: config.loadout.snsPerDay, operationRecovery: config.operations.recoveryPerDay },
    isSlow: true,
    isOpen: (player) => player.state.balance >= contractStake && sellableToday(player.state, player) > contractStake,
    async play(player): Promise<void> {
      const choice = { regionId, sizeId, difficultyId, penaltyIds: [], free: false };
      await player.act("operationMenus", { type: "operations.deploy", choice, heroCardId: at(player.state.deck, 0) });
      flyOut(player, REACTION_TICKS);
      for (const { key, item, count } of holdings(loadoutOf(player.state, config))) {
        const fetches = worthOf(config, item) * count;
        if (fetches > 0 && fetches <= sellableToday(player.state, player))
          await player.send({ type: "loadout.sell", key, count });
      }
      await player.send({ type: "loadout.unpack", sell: true });
    },
  }));
}

export function earnersOf(config: Config): Earner[] {
  return [
    ranked,
    rpg(config),
    puzzle,
    dailyDraft,
    raid(config),
    ...minigames(config),
    relicRun(config),
    ...operations(config),
  ];
}

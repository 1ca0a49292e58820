import { poolOf } from "../../lib/game/systems/cards/catalogue.ts";
import { ownedCardIds } from "../../lib/game/systems/collection/collection.ts";
import { attendanceStatus, missionStatus, patrolStatus } from "../../lib/game/systems/dailies/status.ts";
import { careObstacle } from "../../lib/game/systems/growth/care.ts";
import { drawsLeftToday } from "../../lib/game/systems/shop/limits.ts";
import { spareFusionCommand } from "../../lib/game/systems/workshop/auto-fill.ts";
import { dismantleCommand, duplicatesToDismantle } from "../../lib/game/systems/workshop/dismantle.ts";
import type { Table } from "./table.ts";

// What a player does between battles. Each chore does nothing where the game would refuse it.

export async function claimRewards(table: Table): Promise<void> {
  if (!attendanceStatus(table.state, table).claimed) await table.send({ type: "routine.claimAttendance" });
  if (patrolStatus(table.state, table).payable > 0) await table.send({ type: "routine.claimPatrol" });
  for (const mission of table.config.missions.filter(({ retired }) => !retired)) {
    const { claimed, progress } = missionStatus(table.state, mission, table);
    if (!claimed && progress === mission.target)
      await table.send({ type: "routine.claimMission", missionId: mission.id });
  }
}

export async function feedHero(table: Table, cardId: number): Promise<void> {
  const { price } = table.config.growth.careActions.feed;
  if (table.state.balance < price || careObstacle(table.state, cardId, "feed", table)) return;
  await table.send({ type: "growth.care", cardId, action: "feed", price });
}

/** Ten at a time, up to the daily limit. */
export async function pullLimitedPacks(table: Table): Promise<void> {
  for (const pack of table.config.packs.filter(({ dailyLimit, retired }) => dailyLimit !== null && !retired)) {
    while (table.state.balance >= pack.tenPrice && drawsLeftToday(pack, table.state.daily, table) >= 10) {
      await table.send({ type: "shop.pull", packId: pack.id, count: 10 });
    }
  }
}

export function lacks({ state, config }: Table, rarity: "bronze" | "silver" | "gold"): boolean {
  const owned = ownedCardIds(state.cards);
  return poolOf(config, rarity).some(({ id }) => !owned.has(id));
}

/** Fuses spare Silver cards while a Gold one is missing, and dismantles the other spares. Says whether it is saving for a fee. */
export async function useSpares(table: Table): Promise<boolean> {
  const wantsGold = lacks(table, "gold");
  const spares = duplicatesToDismantle(table.state, table.config, wantsGold ? ["bronze"] : ["bronze", "silver"]);
  if (spares.length > 0) await table.send(dismantleCommand(table.config, spares));
  for (;;) {
    const fusion = wantsGold && spareFusionCommand(table.state, table.config, "silver");
    if (!fusion) return false;
    if (fusion.fee > table.state.balance) return true;
    await table.send(fusion);
  }
}

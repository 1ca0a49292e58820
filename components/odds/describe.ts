import type { Translate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/config.ts";
import { PPM_PER_PERCENT } from "@/lib/game/core/schema.ts";
import type { PackChange, PickUp } from "@/lib/game/fairness/odds-changes.ts";
import { GEAR_PACK_ID } from "@/lib/game/gear/table.ts";
import { bannerMessages } from "@/lib/i18n/banner.ts";
import { rarityNames } from "@/lib/i18n/cards.ts";
import { frameMessages } from "@/lib/i18n/frame.ts";
import { gearMessages } from "@/lib/i18n/gear.ts";
import { oddsChangeMessages as m } from "@/lib/i18n/odds.ts";
import { cardName } from "../cards/describe.ts";
import { gearName } from "../gear/describe.ts";

/** A pack may be newer than the config that this tab has. */
export function packName({ packs }: Pick<Config, "packs">, packId: string, t: Translate): string {
  if (packId === GEAR_PACK_ID) return t(gearMessages.pack);
  const pack = packs.find(({ id }) => id === packId);
  return pack ? t(pack.name) : packId;
}

function describePickUps(config: Config, before: PickUp, after: PickUp, t: Translate): string[] {
  const shares = ({ featured }: NonNullable<PickUp>): string =>
    featured
      .map(({ cardId, share }) =>
        t(bannerMessages.share, { name: cardName(config, cardId, t), share: share / PPM_PER_PERCENT }),
      )
      .join(", ");
  if (before && after?.id === before.id)
    return [t(m.bannerChanged, { title: t(after.title), before: shares(before), after: shares(after) })];
  return [
    ...(before ? [t(m.bannerEnded, { title: t(before.title), shares: shares(before) })] : []),
    ...(after ? [t(m.bannerStarted, { title: t(after.title), shares: shares(after) })] : []),
  ];
}

/** A line or two for each change. A pack that has just gone on sale has no old values to show. */
export function describeChanges(config: Config, changes: PackChange[], t: Translate): string[] {
  const isNew = changes.some(({ kind }) => kind === "opened");
  const shift = <Value>(
    what: string,
    before: Value | null,
    after: Value | null,
    write: (value: Value) => string,
  ): string => {
    const text = (value: Value | null): string => (value === null ? t(m.none) : write(value));
    return t(m.figure, { what, value: isNew ? text(after) : `${text(before)} → ${text(after)}` });
  };
  const names = (cardIds: number[]): string => cardIds.map((cardId) => cardName(config, cardId, t)).join(", ");

  return changes.flatMap((change) => {
    switch (change.kind) {
      case "opened":
      case "closed":
        return t(m[change.kind]);
      case "price":
      case "tenPrice":
        return shift(t(m[change.kind]), change.before, change.after, (amount) => t(frameMessages.sns, { amount }));
      case "pity":
      case "dailyLimit":
        return shift(t(m[change.kind]), change.before, change.after, (count) => t(m.draws, { count }));
      case "guarantee":
        return shift(t(m.guarantee), change.before, change.after, (rarity) => t(rarityNames[rarity]));
      case "rate":
      case "gearRate": {
        const what = t(m.rate, { rarity: change.kind === "rate" ? t(rarityNames[change.rarity]) : `+${change.bonus}` });
        return shift(what, change.before, change.after, (ppm) => t(m.percent, { rate: ppm / PPM_PER_PERCENT }));
      }
      case "pool":
        return [
          shift(t(m.pool, { rarity: t(rarityNames[change.rarity]) }), change.before, change.after, String),
          ...(["added", "removed"] as const)
            .filter((list) => change[list].length > 0)
            .map((list) => t(m[list], { cards: names(change[list]) })),
        ];
      case "gearPool":
        return shift(
          t(gearMessages.pool, { bonus: change.bonus }),
          change.before,
          change.after,
          (gearIds) => gearIds.map((gearId) => gearName(config, gearId, t)).join(", ") || t(m.none),
        );
      default:
        return describePickUps(config, change.before, change.after, t);
    }
  });
}

import type { ReactNode } from "react";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { MILLION } from "@/lib/game/kernel/schema.ts";
import { totalWeight } from "@/lib/game/kernel/weighted.ts";
import { dropsOfBattle, mayDropToday } from "@/lib/game/modes/ranked/drops.ts";
import { type GivenDrop, rivalDropSlice } from "@/lib/game/modes/ranked/state.ts";
import { findCard, toFighter } from "@/lib/game/systems/cards/catalogue.ts";
import { formatChance } from "@/lib/i18n/format.ts";
import { dropMessages as m } from "@/lib/i18n/ranked/drops.ts";
import { shopMessages } from "@/lib/i18n/shop/messages.ts";
import type { BattleProps, ResultProps } from "../../battle/mode-parts.ts";
import { CardFace, RarityTag } from "../../cards/card-face.tsx";
import { RARITY_COLORS } from "../../cards/looks.ts";
import { classes } from "../../ui/classes.ts";

function givenIn({ game, battle }: BattleProps): GivenDrop | undefined {
  const { last } = rivalDropSlice.read(game.player);
  return last?.battleId === battle.id ? last : undefined;
}

/** What a win over this rival may give, unless this one did. */
export function DropChance(props: BattleProps): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const { game, battle } = props;
  const chance = totalWeight(dropsOfBattle(game.config, battle)) / MILLION;
  if (chance === 0 || givenIn(props)) return null;
  return <p>{t(mayDropToday(game.player, game) ? m.chance : m.noMore, { chance: formatChance(chance, locale) })}</p>;
}

/** No dialog, so that it stops neither AUTO nor the next battle. */
export function GivenCard(props: ResultProps): ReactNode {
  const t = useTranslate();
  const { config } = props.game;
  const given = givenIn(props);
  const card = given && findCard(config, given.cardId);
  if (!given || !card) return null;
  return (
    <div
      data-testid="rival-drop"
      data-crowds
      role="status"
      className="flex items-center justify-center gap-3 border-2 bg-ink p-1 text-xs leading-tight text-canvas"
      style={{ borderColor: RARITY_COLORS[given.rarity] }}
    >
      <span className={classes("w-14 shrink-0", props.justEnded && "animate-reveal [animation-delay:500ms]!")}>
        <CardFace config={config} fighter={toFighter(card, given.rarity)} />
      </span>
      <div className="flex min-w-0 flex-col gap-0.5">
        <b className="text-warning uppercase">{t(m.given)}</b>
        <b className="text-[15px]">{t(card.name)}</b>
        <p>
          <RarityTag rarity={given.rarity} />{" "}
          {given.isNew ? <b className="text-success">{t(shopMessages.isNew)}</b> : t(m.spare)}
        </p>
      </div>
    </div>
  );
}

import type { ReactNode } from "react";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import { defenceAgainst } from "@/lib/game/battle/resolve.ts";
import type { Catalogue, Fighter } from "@/lib/game/cards/catalogue.ts";
import type { Localized } from "@/lib/game/core/locale.ts";
import { battleMessages as m } from "@/lib/i18n/battle.ts";
import { rarityNames } from "@/lib/i18n/cards.ts";
import { cardName, describeAbility } from "../cards/describe.ts";
import type { Frame } from "./frames.ts";

const FLIP_MESSAGES = { direct: m.flipDirect, combo: m.flipCombo, counter: m.flipCounter };

function aboutCard(config: Catalogue, { cardId, rarity, ability }: Fighter, t: Translate): string {
  return `${cardName(config, cardId, t)} · ${ability ? describeAbility(ability, t) : t(rarityNames[rarity])}`;
}

/** Why the latest flip happened or, if there was none, the ability of the card that has just landed. */
function aboutLastMove(config: Catalogue, { board, last }: Frame, t: Translate): string {
  const flip = last?.flips.at(-1);
  const landed = last && board[last.cell];
  const [attacker, defender] = flip ? [board[flip.from], board[flip.cell]] : [];
  if (!flip || !attacker || !defender) return landed?.ability ? aboutCard(config, landed, t) : "";
  return t(FLIP_MESSAGES[flip.kind], {
    attacker: cardName(config, attacker.cardId, t),
    defender: cardName(config, defender.cardId, t),
    attack: attacker.stats[flip.side],
    defence: defenceAgainst(attacker, flip.side, defender),
  });
}

interface CommentaryProps {
  config: Catalogue;
  frame: Frame;
  /** What to do next. */
  prompt: Localized;
  inspected: Fighter | undefined;
}

export function Commentary({ config, frame, prompt, inspected }: CommentaryProps): ReactNode {
  const t = useTranslate();
  return (
    <div
      role="status"
      className="flex h-16 flex-col justify-center overflow-hidden text-center text-xs leading-tight lg:text-sm"
    >
      <p className="font-bold">{t(prompt)}</p>
      <p className="text-body">{inspected ? aboutCard(config, inspected, t) : aboutLastMove(config, frame, t)}</p>
    </div>
  );
}

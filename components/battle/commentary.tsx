import type { ReactNode } from "react";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import { defenceAgainst } from "@/lib/game/engine/duel.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import type { Catalogue, Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { battleMessages as m } from "@/lib/i18n/battle/messages.ts";
import { tutorialMessages } from "@/lib/i18n/battle/tutorial.ts";
import { rarityNames } from "@/lib/i18n/cards/messages.ts";
import { cardName, describeAbility } from "../cards/describe.ts";
import { Button } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import type { Tip } from "./coach.ts";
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
  /** Takes the place of the second line. */
  tip: Tip | undefined;
  /** Given while the first battle's tips are on. */
  onSkipTips: (() => void) | undefined;
}

export function Commentary({ config, frame, prompt, inspected, tip, onSkipTips }: CommentaryProps): ReactNode {
  const t = useTranslate();
  const remark = inspected ? aboutCard(config, inspected, t) : aboutLastMove(config, frame, t);
  return (
    <div
      className={classes(
        "mx-auto flex min-h-16 w-full max-w-3xl shrink-0 items-center gap-1 text-xs leading-tight lg:text-sm",
        onSkipTips ? "border-l-4 border-warning bg-warning/10 pr-1 pl-1.5 lg:px-3" : "text-center short:min-h-12",
      )}
    >
      <div role="status" className="min-w-0 flex-1">
        <p className="font-bold">{t(tip?.heading ?? prompt)}</p>
        <p className="text-body">{tip ? t(tip.message, tip.params) : remark}</p>
      </div>
      {onSkipTips && (
        <Button onClick={onSkipTips} className="w-13 shrink-0 px-0.5! text-xs! lg:w-24">
          {t(tutorialMessages.skip)}
        </Button>
      )}
    </div>
  );
}

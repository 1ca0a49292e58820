import type { ReactNode } from "react";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import { DRAFT_BATTLES } from "@/lib/game/modes/daily-draft/config.ts";
import { draftedHand } from "@/lib/game/modes/daily-draft/picks.ts";
import type { DraftRival } from "@/lib/game/modes/daily-draft/state.ts";
import { pointsOfTry } from "@/lib/game/modes/daily-draft/status.ts";
import type { Fighter } from "@/lib/game/systems/cards/catalogue.ts";
import { matchupMessages } from "@/lib/i18n/battle/matchup.ts";
import { factionNames } from "@/lib/i18n/cards/messages.ts";
import { draftMessages as m } from "@/lib/i18n/daily-draft/messages.ts";
import { FightButton } from "../../battle/fight-button.tsx";
import { FormatBrief } from "../../battle/format-brief.tsx";
import { levelName } from "../../battle/levels.ts";
import { PlayStage } from "../../ui/play-layout.tsx";
import { BattleTally } from "./battle-tally.tsx";
import { FiveSlots } from "./five-slots.tsx";
import { TryFrame, type TryProps } from "./try-frame.tsx";

function Caption({ title, hand, t }: { title: string; hand: Fighter[]; t: Translate }): ReactNode {
  const faction = hand.find(({ trait }) => trait)?.element;
  return (
    <p className="flex flex-wrap justify-between gap-x-2 text-xs">
      <b>{title}</b>
      {faction && t(matchupMessages.trait, { name: t(factionNames[faction]) })}
    </p>
  );
}

/** Between the last pick and a battle, and between battles. */
export function NextRival({ rival, ...props }: TryProps & { rival: DraftRival }): ReactNode {
  const { game, attempt } = props;
  const { terms, picks, results } = attempt;
  const t = useTranslate();
  const number = results.length + 1;
  const hand = draftedHand(terms, picks);
  const action = (
    <FightButton game={game} command={{ type: "dailyDraft.fight", tryId: attempt.id }}>
      {t(m.fight, { number })}
    </FightButton>
  );
  return (
    <TryFrame {...props} title={t(m.battleNumber, { number, total: DRAFT_BATTLES })} action={action}>
      <FormatBrief format={terms.format} />
      <PlayStage className="shrink-0!">
        <Caption title={t(matchupMessages.level, { level: levelName(rival.level, t) })} hand={rival.hand} t={t} />
        <FiveSlots config={game.config} label={t(matchupMessages.enemyDeck)} hand={rival.hand} />
        <p className="py-2 text-center text-[15px] font-bold uppercase">
          {t(rival.first === 0 ? m.youFirst : m.theyFirst)}
        </p>
        <FiveSlots config={game.config} label={t(m.deck)} hand={hand} costs={picks.map(({ cost }) => cost)} />
        <Caption title={t(m.deck)} hand={hand} t={t} />
      </PlayStage>
      <div className="flex flex-col gap-1">
        <BattleTally results={results} />
        <p className="text-xs text-body">{t(m.soFar, { points: pointsOfTry(attempt), bonus: terms.winPoints })}</p>
      </div>
    </TryFrame>
  );
}

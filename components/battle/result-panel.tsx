import { type ReactNode, use } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { type BattleMode, keptReplay, type Outcome } from "@/lib/game/systems/battle/state.ts";
import { aidClosedBy } from "@/lib/game/systems/review/aid.ts";
import { battleMessages as m, outcomeName } from "@/lib/i18n/battle/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { recordNames } from "@/lib/i18n/shell/records.ts";
import { BattleGrowth } from "../hero/battle-growth.tsx";
import { NextStep } from "../journey/next-step.tsx";
import { ParLine } from "../review/par-line.tsx";
import { useLazy } from "../shell/use-lazy.ts";
import { ButtonLink } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import type { ResultProps } from "./mode-parts.ts";
import { ShownFrame } from "./shown-frame.ts";
import { describeTieBreak } from "./tie-break.ts";

const LOOKS = { win: "bg-accent-deep", draw: "bg-ink", loss: "bg-danger-deep", forfeit: "bg-mute" };
const PAIR = "flex flex-col gap-1 empty:hidden lg:flex-row lg:items-end lg:*:min-w-0 lg:*:flex-1";

/** `paid` is left out where nothing was at stake. */
export function OutcomeHeading({
  outcome,
  mode = "ranked",
  triumph,
  paid,
  neutral,
  children,
}: {
  outcome: Outcome;
  mode?: BattleMode;
  triumph?: string | undefined;
  paid?: number;
  /** For a reader who is neither side. */
  neutral?: { title: Localized; sides: Localized[] };
  children?: ReactNode;
}): ReactNode {
  const t = useTranslate();
  const frame = use(ShownFrame);
  const tieBreak = frame && describeTieBreak(frame, t, neutral?.sides);
  return (
    <div role="status" className={classes("px-3 py-1 text-center text-canvas", LOOKS[triumph ? "win" : outcome])}>
      <h2 className="text-xl font-bold uppercase short:text-base short:leading-tight">
        {triumph ?? t(neutral?.title ?? outcomeName(outcome, mode))}
        {paid !== undefined && ` +${t(frameMessages.sns, { amount: paid })}`}
      </h2>
      {tieBreak && <p className="text-xs font-bold short:leading-tight">{tieBreak}</p>}
      {children && <div className="text-xs short:leading-tight">{children}</div>}
    </div>
  );
}

export function BattlePar({ game, battle, result: { outcome } }: ResultProps): ReactNode {
  return (
    <ParLine game={game} battle={{ mode: battle.mode, rival: battle.rival, outcome, replay: keptReplay(battle) }} />
  );
}

interface ResultPanelProps extends ResultProps {
  /** A feat that outweighs the outcome, and takes its place. */
  triumph?: string | undefined;
  /** Under the outcome, in its colours. */
  note?: ReactNode;
  /** What was won, between the outcome and the buttons. On the smallest screens, `data-crowds` takes the experience's room. */
  children?: ReactNode;
  /** The mode's primary button, and the ones that stand beside History. */
  next: ReactNode;
  others: ReactNode;
}

export function ResultPanel(props: ResultPanelProps): ReactNode {
  const { game, battle, result, justEnded, triumph, note, children, next, others } = props;
  const t = useTranslate();
  const sharing = useLazy(true, () => import("../challenge/send-challenge.tsx"));
  const showsPay = result.paid > 0 || battle.mode === "ranked";
  return (
    <section data-testid="result" className="mx-auto flex w-full max-w-xl animate-rise flex-col gap-1 lg:max-w-3xl">
      <OutcomeHeading
        outcome={result.outcome}
        mode={battle.mode}
        triumph={triumph}
        {...(showsPay && { paid: result.paid })}
      >
        {note}
      </OutcomeHeading>
      <BattlePar {...props} />
      {/* A desktop has width to spare under the board, and no height. */}
      <div className={PAIR}>
        {children && (
          <div className="flex flex-col gap-1 empty:hidden lg:not-only:max-w-80 tiny:[&:has([data-crowds])+*]:hidden">
            {children}
          </div>
        )}
        {battle.experience && (
          <BattleGrowth
            config={game.config}
            hand={battle.hands[0]}
            experience={battle.experience}
            justEnded={justEnded}
          />
        )}
      </div>
      <NextStep {...game} onward />
      <div className={PAIR}>
        <div className="grid grid-flow-col grid-cols-[1fr] gap-1">
          {next}
          {!aidClosedBy(game.player, game.now) && (
            <ButtonLink href="/review" className="px-1.5!">
              {t(m.review)}
            </ButtonLink>
          )}
          {sharing && (
            <sharing.ChallengeButton
              game={game}
              battle={{ ...battle, ...result, replay: battle, at: game.now }}
              className="px-1.5!"
            />
          )}
        </div>
        <div className="result-links flex gap-1 *:flex-auto *:px-1! short:*:text-xs">
          <ButtonLink href="/history">{t(recordNames.history)}</ButtonLink>
          {others}
        </div>
      </div>
    </section>
  );
}

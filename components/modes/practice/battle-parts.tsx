import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { valueInWorker } from "@/lib/client/review/valuations.ts";
import { aidClosedBy } from "@/lib/game/systems/review/aid.ts";
import { battleRefusals } from "@/lib/i18n/battle/refusals.ts";
import { practiceMessages as m } from "@/lib/i18n/practice/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import type { BannerProps, ModeParts, ResultProps } from "../../battle/mode-parts.ts";
import { ResultPanel } from "../../battle/result-panel.tsx";
import { describeMove, describeProspect } from "../../review/describe.ts";
import { Button, ButtonLink } from "../../ui/button.tsx";

function Banner({ game, battle, frame, canMove, onPoint }: BannerProps): ReactNode {
  const t = useTranslate();
  const ply = battle.moves.length;
  const hint = useMutation({
    async mutationFn(_ply: number) {
      const valuation = await valueInWorker(frame);
      if (valuation?.best) onPoint(valuation.best);
      return valuation;
    },
  });
  const asked = canMove && hint.variables === ply;
  const closure = aidClosedBy(game.player, game.now);

  function words(): ReactNode {
    if (closure) return t(battleRefusals[closure]);
    if (!asked) return t(m.nothingAtStake);
    if (hint.isPending) return t(m.thinking);
    if (!hint.data?.best) return t(m.hintFailed);
    return (
      <>
        <b className="block">{describeMove(game.config, frame, hint.data.best, t)}</b>
        {describeProspect(hint.data.score, t)}
      </>
    );
  }

  return (
    <div className="flex min-h-11 items-center gap-2 border-l-4 border-accent bg-accent/5 pl-2">
      <p role="status" className="min-w-0 flex-1 text-xs leading-tight lg:text-sm">
        {words()}
      </p>
      {!battle.result && (
        <Button disabled={!canMove || Boolean(closure)} onClick={() => hint.mutate(ply)}>
          {t(m.hint)}
        </Button>
      )}
    </div>
  );
}

function Result(props: ResultProps): ReactNode {
  const t = useTranslate();
  const { send, busy } = props.commander;
  const { first, presetMoves } = props.battle;
  return (
    <ResultPanel
      {...props}
      next={
        <Button look="primary" disabled={busy} onClick={() => send({ type: "practice.rematch" })}>
          {presetMoves === undefined
            ? t(first === 0 ? m.againSecond : m.again)
            : t(m.againFrom, { number: presetMoves + 1 })}
        </Button>
      }
      others={
        <>
          <ButtonLink href="/practice">{t(m.otherLevel)}</ButtonLink>
          <ButtonLink href="/">{t(frameMessages.lobby)}</ButtonLink>
        </>
      }
    />
  );
}

export default { Banner, Result } satisfies ModeParts;

import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { reviewPath } from "@/lib/client/review/address.ts";
import { compareWithSender, type ScoreChallenge, scoreLine } from "@/lib/game/systems/challenge/challenge.ts";
import type { Finished } from "@/lib/game/systems/review/replay.ts";
import { battleMessages, outcomeName } from "@/lib/i18n/battle/messages.ts";
import { challengeMessages as m } from "@/lib/i18n/challenge/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { OUTCOME_BORDERS } from "../history/looks.ts";
import { ParLine } from "../review/par-line.tsx";
import { Button, ButtonLink } from "../ui/button.tsx";
import { classes } from "../ui/classes.ts";
import { Link } from "../ui/link.tsx";
import { SendChallenge } from "./send-challenge.tsx";

const LOOKS = { better: "bg-accent-deep", same: "bg-ink", worse: "bg-danger-deep" };

/** Leads to the battle's review. */
function Score({ name, battle }: { name: string; battle: Finished }): ReactNode {
  const t = useTranslate();
  return (
    <Link
      href={reviewPath(battle)}
      className={classes(
        "grid content-center border border-l-4 px-2 py-0.5 text-xs leading-tight hover:bg-soft",
        OUTCOME_BORDERS[battle.outcome],
      )}
    >
      <span className="text-body">{name}</span>{" "}
      <b className="text-[15px] uppercase">
        {t(outcomeName(battle.outcome, "ranked"))} {scoreLine(battle.replay)}
      </b>{" "}
      <span className="text-mute">{t(battleMessages.review)} &gt;</span>
    </Link>
  );
}

interface ChallengeResultProps {
  game: Game;
  challenge: ScoreChallenge;
  own: Finished;
  onRestart(): void;
}

export function ChallengeResult({ game, challenge, own, onRestart }: ChallengeResultProps): ReactNode {
  const t = useTranslate();
  const verdict = compareWithSender(challenge, own.replay);
  const replay = { ...own.replay, presetMoves: challenge.presetMoves, autoMoves: [] };
  const isAhead = verdict === "better";
  return (
    <section data-testid="result" className="mx-auto flex w-full max-w-xl animate-rise flex-col gap-1">
      <div role="status" className={classes("px-3 py-1 text-center text-canvas", LOOKS[verdict])}>
        <h2 className="text-xl font-bold uppercase short:text-base short:leading-tight">{t(m[verdict])}</h2>
      </div>
      <div className="grid grid-cols-2 gap-1">
        <Score name={t(m.theirs)} battle={challenge} />
        <Score name={t(battleMessages.you)} battle={own} />
      </div>
      <ParLine
        game={game}
        battle={{ mode: "practice", rival: { kind: "computer" }, outcome: own.outcome, replay }}
        isChallenge
      />
      <div className="flex gap-1 *:flex-auto">
        <Button look={isAhead ? "plain" : "primary"} onClick={onRestart}>
          {t(m.again)}
        </Button>
        <SendChallenge look={isAhead ? "primary" : "plain"} challenge={{ ...challenge, ...own }}>
          {t(m.sendOn)}
        </SendChallenge>
        <ButtonLink href="/">{t(frameMessages.lobby)}</ButtonLink>
      </div>
    </section>
  );
}

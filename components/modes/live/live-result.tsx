import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { MatchView } from "@/lib/contract/live.ts";
import type { Localized } from "@/lib/game/kernel/locale.ts";
import { isOfferOpen } from "@/lib/game/modes/live/offers.ts";
import { formatOrSuccessor } from "@/lib/game/systems/formats/offer.ts";
import { tierOf } from "@/lib/game/systems/rating/tiers.ts";
import { battleMessages } from "@/lib/i18n/battle/messages.ts";
import { guestMessages } from "@/lib/i18n/live/guests.ts";
import { liveMessages as m } from "@/lib/i18n/live/messages.ts";
import { rankedMessages } from "@/lib/i18n/ranked/messages.ts";
import { rankedName } from "@/lib/i18n/ranked/name.ts";
import { recordNames } from "@/lib/i18n/shell/records.ts";
import { isNewcomer } from "../../battle/newcomer.ts";
import { OutcomeHeading } from "../../battle/result-panel.tsx";
import { signed } from "../../battle/rival-text.ts";
import { AddRival } from "../../friends/add-rival.tsx";
import { BattleGrowth } from "../../hero/battle-growth.tsx";
import { ParLine } from "../../review/par-line.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import type { LiveBattleProps } from "./battle-props.ts";
import { EmoteRow } from "./emote-row.tsx";
import { QueueDelayNotice } from "./queue-delay-notice.tsx";
import { SeatExits } from "./seat-exits.tsx";

type Result = NonNullable<MatchView["result"]>;

function whyItEnded({ reason, outcome }: Result): Localized | undefined {
  if (reason === "timeout") return outcome === "win" ? m.theyTimedOut : m.youTimedOut;
  return reason === "resignation" && outcome === "win" ? m.theyForfeited : undefined;
}

function whyAborted({ reason, quitter }: Result): Localized {
  if (quitter === null) return m.interrupted;
  if (quitter === 1) return m.theyNeverBegan;
  return reason === "timeout" ? m.youNeverMoved : m.youLeftEarly;
}

function rematchLabel({ match, asked }: LiveBattleProps): Localized {
  if (match.rematch === "left") return m.rivalLeft;
  return asked ? m.rematchAsked : match.rematch === "offered" ? m.acceptRematch : m.askRematch;
}

function Aborted({ match, result }: LiveBattleProps & { result: Result }): ReactNode {
  const t = useTranslate();
  const { quitter } = result;
  return (
    <div role="status" className="bg-ink px-3 py-1 text-center text-canvas">
      <h2 className="text-xl font-bold uppercase">{t(m.aborted)}</h2>
      <p className="text-xs">
        {t(whyAborted(result))} {t(m.nothingCounts)} {quitter === 0 && match.kind === "queue" && t(m.abortsDelay)}
      </p>
    </div>
  );
}

function Ending(props: LiveBattleProps & { result: Result }): ReactNode {
  const t = useTranslate();
  const {
    game: { config },
    match,
    result,
  } = props;
  const { outcome, paid, capped, rated } = result;
  if (outcome === "aborted") return <Aborted {...props} />;
  const why = whyItEnded(result);
  return (
    <OutcomeHeading outcome={outcome} {...(match.kind === "queue" && { paid })}>
      {why && <p>{t(why)}</p>}
      {rated && (
        <p>
          {t(rankedMessages.changed, {
            rating: rated.rating,
            tier: t(tierOf(config, rated.rating).name),
            change: signed(rated.change),
          })}
        </p>
      )}
      {capped && t(battleMessages.capped)}
    </OutcomeHeading>
  );
}

export function LiveResult(props: LiveBattleProps & { result: Result; justEnded: boolean }): ReactNode {
  const t = useTranslate();
  const { game, live, match, asked, result, justEnded, seat } = props;
  const { config } = game;
  const { outcome, experience } = result;
  const fromQueue = match.kind === "queue";
  const delay = live.view?.queueDelay;
  return (
    <section data-testid="result" className="mx-auto flex w-full max-w-xl animate-rise flex-col gap-1 lg:max-w-3xl">
      <Ending {...props} />
      {outcome !== "aborted" && (
        <ParLine game={game} battle={{ mode: "live", rival: { kind: "person" }, outcome, replay: match.replay }} />
      )}
      {fromQueue && delay && <QueueDelayNotice config={config} delay={delay} />}
      {experience && (
        <BattleGrowth config={config} hand={match.replay.hands[0]} experience={experience} justEnded={justEnded} />
      )}
      {seat && isNewcomer(game) && (
        <p className="text-center text-xs leading-tight">
          {t(guestMessages.gameWaits, { amount: game.player.balance })}
        </p>
      )}
      <EmoteRow emotes={props.emotes}>
        <div className="-mx-1 flex flex-wrap gap-1 *:px-1! empty:hidden max-lg:basis-[calc(100%+0.5rem)]!">
          {isOfferOpen(config, "rematch") && (
            <Button
              look={match.rematch === "offered" || !fromQueue ? "primary" : "plain"}
              className="flex-1"
              aria-live="polite"
              disabled={live.busy || asked || match.rematch === "left"}
              onClick={() => live.act("POST /live/matches/{id}/rematch", { params: { id: match.id }, body: {} })}
            >
              {t(rematchLabel(props))}
            </Button>
          )}
          {!seat && match.rival && !match.rival.guest && <AddRival accountId={live.caller.key} matchId={match.id} />}
        </div>
        {fromQueue && (
          <Button
            look={match.rematch === "offered" ? "plain" : "primary"}
            disabled={live.busy || Boolean(delay)}
            onClick={() =>
              live.act("POST /live/queue", {
                body: { format: formatOrSuccessor(game, match.replay.ruleset?.formatId).id },
              })
            }
          >
            {t(m.nextRival)}
          </Button>
        )}
        {seat ? (
          <SeatExits {...props} seat={seat} />
        ) : (
          <>
            {outcome !== "aborted" && <ButtonLink href="/review">{t(battleMessages.review)}</ButtonLink>}
            {/* On a short screen it would begin another row, which comes out of the board. */}
            <ButtonLink href={fromQueue ? "/ranking" : "/history"} className="short:hidden">
              {t(fromQueue ? rankedName : recordNames.history)}
            </ButtonLink>
            <Button disabled={live.busy} onClick={() => live.act("POST /live/leave", { body: {} })}>
              {t(m.leave)}
            </Button>
          </>
        )}
      </EmoteRow>
    </section>
  );
}

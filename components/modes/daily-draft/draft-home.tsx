import type { ReactNode } from "react";
import { useDraftFormat } from "@/lib/client/draft-format.ts";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import type { Commander } from "@/lib/client/player.ts";
import { MINUTE_MS } from "@/lib/game/kernel/time.ts";
import { mostDraftPay } from "@/lib/game/modes/daily-draft/config.ts";
import { draftedHand } from "@/lib/game/modes/daily-draft/picks.ts";
import { type DraftTry, dailyDraftSlice, OFFER_SIZE } from "@/lib/game/modes/daily-draft/state.ts";
import { hasScoredTry, pointsOfTry, pointsOn } from "@/lib/game/modes/daily-draft/status.ts";
import { dayOf, msUntilNextDay } from "@/lib/game/systems/wallet/daily.ts";
import { battleMessages } from "@/lib/i18n/battle/messages.ts";
import { boardMessages } from "@/lib/i18n/boards/messages.ts";
import { draftMessages as m } from "@/lib/i18n/daily-draft/messages.ts";
import { dailyDraftName } from "@/lib/i18n/daily-draft/name.ts";
import { hubMessages } from "@/lib/i18n/shell/hubs.ts";
import { describeMinutes } from "@/lib/i18n/span.ts";
import { FormatBrief } from "../../battle/format-brief.tsx";
import { CardArt } from "../../cards/card-art.tsx";
import { Button, ButtonLink } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { PageTitle, Panel } from "../../ui/panel.tsx";
import { PlayHead, PlayLayout, PlayStage } from "../../ui/play-layout.tsx";
import { BattleTally } from "./battle-tally.tsx";
import { DraftStandings } from "./draft-standings.tsx";
import { FiveSlots } from "./five-slots.tsx";
import { ScoringRules } from "./scoring-rules.tsx";
import { describeTry } from "./try-frame.tsx";

/** Heroes as shadows, since the offers are not known yet. */
function Invitation({ game: { config } }: { game: Game }): ReactNode {
  const t = useTranslate();
  return (
    <>
      <div aria-hidden className="mx-auto grid w-full max-w-sm grid-cols-3 gap-2 px-3 py-2">
        {config.economy.startingCards.slice(0, OFFER_SIZE).map((cardId) => (
          <div
            key={cardId}
            className="grid place-items-center border-2 border-ink bg-accent/20 *:col-start-1 *:row-start-1 first:translate-y-1 first:-rotate-6 last:translate-y-1 last:rotate-6"
          >
            <CardArt config={config} cardId={cardId} className="w-full brightness-0" />
            <b className="relative text-3xl text-warning">?</b>
          </div>
        ))}
      </div>
      <p className="text-[13px]">{t(m.pitch)}</p>
    </>
  );
}

function Summary({ game, attempt }: { game: Game; attempt: DraftTry }): ReactNode {
  const t = useTranslate();
  const { day, scored, terms, picks, results, offer, rival } = attempt;
  const scoredPoints = pointsOn(dailyDraftSlice.read(game.player), day);
  return (
    <section data-testid="draft-summary" className="flex animate-rise flex-col gap-1.5">
      <div className="bg-ink px-3 py-1.5 text-center text-xs text-canvas">
        <p>{describeTry(attempt, game, t)}</p>
        <h2 className="text-2xl font-bold uppercase">{t(m.points, { points: pointsOfTry(attempt) })}</h2>
        {scored && (offer || rival) && <p>{t(m.timeRanOut)}</p>}
        {!scored && scoredPoints !== undefined && <p>{t(m.scoredToday, { points: scoredPoints })}</p>}
      </div>
      <BattleTally results={results} />
      <FiveSlots
        config={game.config}
        label={t(m.deck)}
        hand={draftedHand(terms, picks)}
        costs={picks.map(({ cost }) => cost)}
      />
    </section>
  );
}

function StartButton({ game, commander }: { game: Game; commander: Commander }): ReactNode {
  const t = useTranslate();
  const { player, config } = game;
  if (player.battle?.mode === "dailyDraft" && !player.battle.result)
    return (
      <ButtonLink href="/battle" look="primary">
        {t(battleMessages.finishFirst)}
      </ButtonLink>
    );
  const [isOpen, scored] = [config.dailyDraft.open && config.features.battlesOpen, hasScoredTry(player, game)];
  return (
    <Button
      look="primary"
      disabled={!isOpen || commander.busy}
      onClick={() => commander.send({ type: "dailyDraft.start", day: dayOf(game), scored })}
    >
      {t(!isOpen ? hubMessages.closed : scored ? m.start : m.startFree)}
    </Button>
  );
}

/** Between tries: the last one's score, the way into the next, and the leaderboard. */
export function DraftHome({ game, commander }: { game: Game; commander: Commander }): ReactNode {
  const t = useTranslate();
  const { player, config } = game;
  const { latest } = dailyDraftSlice.read(player);
  const today = latest?.day === dayOf(game) ? latest : undefined;
  const last = latest?.scored && latest.day === dayOf(game) - 1 ? latest : today;
  const format = useDraftFormat(game);
  const span = describeMinutes(Math.ceil(msUntilNextDay(game) / MINUTE_MS), t);
  return (
    <div className="mx-auto grid w-full max-w-xl grid-cols-1 items-start gap-4 sideways:max-w-none lg:max-w-5xl lg:grid-cols-2">
      <PlayLayout className="gap-2.5!">
        <PlayHead>
          <PageTitle>{t(dailyDraftName)}</PageTitle>
        </PlayHead>
        <PlayStage>{last ? <Summary game={game} attempt={last} /> : <Invitation game={game} />}</PlayStage>
        {!today && format && <FormatBrief format={format} title={t(m.todaysFormat, { name: t(format.name) })} />}
        <p className="text-[13px] text-body">
          {hasScoredTry(player, game)
            ? t(m.stakes, { pay: config.dailyDraft.winPay, most: mostDraftPay(config.dailyDraft) })
            : t(m.freeStakes, { span })}
        </p>
        <ErrorNotice error={commander.error} />
        <StartButton game={game} commander={commander} />
      </PlayLayout>
      <div className="flex flex-col gap-4">
        <Panel title={t(boardMessages.standings)}>
          {player.account ? (
            <DraftStandings game={game} />
          ) : (
            <>
              <p className="text-[13px]">{t(m.guests)}</p>
              <ButtonLink href="/account">{t(m.signUp)}</ButtonLink>
            </>
          )}
        </Panel>
        <Panel title={t(m.scoring)}>
          <ScoringRules game={game} winPoints={today?.terms.winPoints ?? config.dailyDraft.winPoints} />
        </Panel>
      </div>
    </div>
  );
}

import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { reviewPath } from "@/lib/client/review/address.ts";
import { markAsOwn } from "@/lib/client/review/own-battle.ts";
import type { PastBattle } from "@/lib/contract/history.ts";
import { positionAfter, scoreOf } from "@/lib/game/engine/position.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { findNamedRival } from "@/lib/game/modes/ranked/named-rivals.ts";
import type { Rival } from "@/lib/game/systems/battle/state.ts";
import { shownName } from "@/lib/game/systems/profile/shown-name.ts";
import { isPlayedOut } from "@/lib/game/systems/review/replay.ts";
import { historyMessages as m, rivalKindNames } from "@/lib/i18n/battle/history.ts";
import { outcomeName } from "@/lib/i18n/battle/messages.ts";
import { boardMessages } from "@/lib/i18n/boards/messages.ts";
import { moderationMessages } from "@/lib/i18n/moderation/messages.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { levelName } from "../battle/levels.ts";
import { signed } from "../battle/rival-text.ts";
import { CardArt } from "../cards/card-art.tsx";
import { ChallengeButton } from "../challenge/send-challenge.tsx";
import { ReportButton } from "../moderation/report-button.tsx";
import { LocalTime } from "../odds/local-time.tsx";
import { classes } from "../ui/classes.ts";
import { Link } from "../ui/link.tsx";
import { formatLabel } from "./format-label.ts";
import { kindName } from "./kind-name.ts";
import { OUTCOME_BORDERS } from "./looks.ts";
import { MiniBoard } from "./mini-board.tsx";

function RivalLine({ config, rival }: { config: Config; rival: Rival }): ReactNode {
  const t = useTranslate();
  const { kind, nickname, level, rating } = rival;
  const named = findNamedRival(config, rival);
  if (named)
    return (
      <span className="flex items-center gap-1.5">
        <CardArt config={config} cardId={named.cardId} className="w-8 shrink-0 border bg-card" />
        <span>
          {t(m.versus)} <b>{t(named.name)}</b> · {levelName(level, t)}{" "}
          <q className="block text-body">{t(named.line)}</q>
        </span>
      </span>
    );
  const facts = [
    t(rivalKindNames[rival.guest ? "guest" : kind]),
    levelName(level, t),
    rating !== undefined && t(m.rating, { rating }),
  ];
  return (
    <span>
      {t(m.versus)} {shownName(nickname) && <bdi className="font-bold">{nickname}</bdi>}
      {shownName(nickname) && " · "}
      {facts.filter(Boolean).join(" · ")}
    </span>
  );
}

/** Leads to the battle's review. */
export function HistoryRow({ game, battle }: { game: Game; battle: PastBattle }): ReactNode {
  const t = useTranslate();
  const { config } = game;
  const { id, mode, outcome, paid, rated, at, replay, blocked } = battle;
  const rival = blocked ? { ...battle.rival, nickname: t(moderationMessages.blockedPlayer) } : battle.rival;
  const isPlayer = (rival.kind === "person" && !rival.guest && !battle.carried) || rival.nickname !== undefined;
  const end = positionAfter(replay);
  return (
    <div className={classes("flex h-full border border-l-4", OUTCOME_BORDERS[outcome])}>
      <Link
        href={reviewPath(battle)}
        onClick={() => markAsOwn(battle)}
        className="flex min-w-0 flex-1 items-center gap-2 p-1.5 hover:bg-soft"
      >
        <MiniBoard config={config} board={end.board} />
        <span className="flex min-w-0 flex-1 flex-col text-xs">
          <span className="flex flex-wrap items-baseline justify-between gap-x-2">
            <b className="text-[15px] uppercase">
              {t(outcomeName(outcome, mode))}
              {isPlayedOut(replay) && ` ${scoreOf(end, 0)}–${scoreOf(end, 1)}`}
            </b>{" "}
            {paid > 0 && <b className="text-warning-deep">+{t(frameMessages.sns, { amount: paid })}</b>}
          </span>{" "}
          <span className="font-bold">
            {t(kindName(battle))}
            {replay.ruleset && ` · ${formatLabel(config, replay.ruleset.formatId, t)}`}
            {rated && ` · ${t(m.ratingChange, { rating: rated.rating, change: signed(rated.change) })}`}
            {battle.carried && ` · ${t(m.asGuest)}`}
          </span>{" "}
          <RivalLine config={config} rival={rival} />{" "}
          <span className="text-mute">
            <LocalTime at={at} />
          </span>
        </span>
      </Link>
      <div className="flex shrink-0 flex-col items-end justify-between p-1.5 pl-0 empty:hidden">
        <ChallengeButton game={game} battle={battle} className="px-1.5! text-xs" />
        {isPlayer && (
          <ReportButton
            seen={{ place: "history", key: id }}
            name={shownName(rival.nickname) ?? t(boardMessages.unnamed)}
            className="mt-auto"
          />
        )}
      </div>
    </div>
  );
}

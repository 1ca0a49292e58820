import { type ReactNode, useState } from "react";
import { rankFriends } from "@/lib/client/friends/board.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import type { Friend } from "@/lib/contract/friends.ts";
import type { Face } from "@/lib/contract/live.ts";
import { titleOf, wornTitleId } from "@/lib/game/systems/achievements/title.ts";
import { CLASSIC_ID } from "@/lib/game/systems/formats/ids.ts";
import { seasonRatings } from "@/lib/game/systems/friends/ratings.ts";
import { avatarOf } from "@/lib/game/systems/profile/avatar.ts";
import { RATED_FORMATS } from "@/lib/game/systems/rating/ladders.ts";
import { formatPickerMessages } from "@/lib/i18n/formats/picker.ts";
import { friendMessages as m } from "@/lib/i18n/friends/messages.ts";
import { RankTable } from "../boards/rank-table.tsx";
import { CardArt } from "../cards/card-art.tsx";
import { formatLabel } from "../history/format-label.ts";
import { ReportButton } from "../moderation/report-button.tsx";
import { nameOf } from "../modes/live/versus.tsx";
import { Choice } from "../ui/choice.tsx";
import { Panel } from "../ui/panel.tsx";
import type { FriendsProps } from "./friends-props.ts";

/** The player has no `id`. */
type Entrant = Face & Pick<Friend, "ratings"> & { id?: number };

export function BoardPanel({ game, view }: FriendsProps): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const { config, player } = game;
  const [formatId, setFormatId] = useState(CLASSIC_ID);
  const own: Entrant = {
    nickname: player.nickname,
    avatar: avatarOf(player),
    title: wornTitleId(player),
    ratings: seasonRatings(player, game),
  };
  const rows = rankFriends<Entrant>([own, ...view.friends], formatId).map(({ entrant, place, rating, played }) => {
    const name = nameOf(entrant, t);
    return {
      place,
      name,
      face: <CardArt config={config} cardId={entrant.avatar} className="w-9 shrink-0 border bg-card" />,
      title: titleOf(config, entrant.title),
      score: rating.toLocaleString(locale) + (played < config.ranked.placementBattles ? "?" : ""),
      isOwn: entrant === own,
      action: entrant.id !== undefined && (
        <ReportButton seen={{ place: "friend", key: entrant.id }} name={name} className="-my-1 -mr-2 ml-auto" />
      ),
    };
  });

  return (
    <Panel title={t(m.board)}>
      <Choice
        label={t(formatPickerMessages.format)}
        options={RATED_FORMATS}
        value={formatId}
        onChange={setFormatId}
        name={(id) => formatLabel(config, id, t)}
      />
      {rows.length > 0 && <RankTable rows={rows} scoreTitle={t(m.rating)} />}
      <p className="text-xs text-mute">{t(rows.length > 0 ? m.boardTerms : m.boardEmpty)}</p>
    </Panel>
  );
}

import type { ReactNode } from "react";
import type { SavedGame } from "@/lib/client/backup/saved-game.ts";
import { useLocale, useTranslate } from "@/lib/client/language.ts";
import { Refused } from "@/lib/client/refused.ts";
import { sum } from "@/lib/game/kernel/lists.ts";
import { ownedCardIds } from "@/lib/game/systems/collection/collection.ts";
import { backupMessages as m } from "@/lib/i18n/backup/messages.ts";
import { formatMoment } from "@/lib/i18n/format.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { lobbyMessages } from "@/lib/i18n/shell/lobby.ts";

export interface GameColumn {
  title: string;
  game: SavedGame | Refused | undefined;
}

/** Games side by side, by what a player would know them from. */
export function GameTable({ columns }: { columns: GameColumn[] }): ReactNode {
  const t = useTranslate();
  const locale = useLocale();
  const rows: [string, (game: SavedGame) => string][] = [
    [t(m.balance), ({ state }) => t(frameMessages.sns, { amount: state.balance })],
    [
      t(m.cards),
      ({ state }) =>
        t(m.cardCount, { copies: sum(state.cards.map(({ count }) => count)), kinds: ownedCardIds(state.cards).size }),
    ],
    [t(lobbyMessages.record), ({ state: { record } }) => `${record.wins}/${record.draws}/${record.losses}`],
    [t(m.lastPlayed), ({ savedAt }) => (savedAt === null ? t(m.unknown) : formatMoment(savedAt, locale))],
  ];
  const whyBlank = (refused: Refused | undefined): string =>
    t(refused ? (refused.code === "save_too_new" ? m.newerSave : m.damagedSave) : m.noSave);

  return (
    <table className="w-full table-fixed text-left text-[13px] [&_:is(th,td)]:py-1.5 [&_:is(th,td)]:pr-2 [&_:is(th,td)]:align-top">
      <thead className={columns.length > 1 ? "border-b border-ink/40" : "hidden"}>
        <tr>
          <td />
          {columns.map(({ title }) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, show], row) => (
          <tr key={label} className="border-b last:border-b-0">
            <th scope="row" className="font-normal text-mute">
              {label}
            </th>
            {columns.map(({ title, game }) => (
              <td key={title}>{game && !(game instanceof Refused) ? show(game) : row === 0 ? whyBlank(game) : "–"}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { wornTitle } from "@/lib/game/systems/achievements/title.ts";
import { avatarOf } from "@/lib/game/systems/profile/avatar.ts";
import { shownName } from "@/lib/game/systems/profile/shown-name.ts";
import { boardMessages } from "@/lib/i18n/boards/messages.ts";
import { coachName } from "@/lib/i18n/coach/name.ts";
import { friendsName } from "@/lib/i18n/friends/title.ts";
import { profileMessages } from "@/lib/i18n/profile/messages.ts";
import { resultsMessages as m } from "@/lib/i18n/profile/results.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { recordNames } from "@/lib/i18n/shell/records.ts";
import { TitleTag } from "../achievements/title-tag.tsx";
import { CardArt } from "../cards/card-art.tsx";
import { ProfilePanel } from "../settings/profile-panel.tsx";
import { Button, ButtonLink } from "../ui/button.tsx";

/** Who the player is, and the ways to what else is theirs. */
export function Identity(game: Game): ReactNode {
  const t = useTranslate();
  const { player, config } = game;
  const [isEditing, setEditing] = useState(false);
  const places = [
    { href: "/friends", name: friendsName },
    { href: "/coach", name: coachName },
    { href: "/history", name: recordNames.history },
    { href: "/account", name: player.account ? frameMessages.account : frameMessages.signIn },
  ];
  return (
    <>
      <div className="grid grid-cols-1 items-center gap-2 lg:grid-cols-2 lg:gap-4">
        <div className="flex items-center gap-3">
          <CardArt config={config} cardId={avatarOf(player)} className="w-14 shrink-0 border bg-card lg:w-20" />
          <div className="flex min-w-0 flex-1 flex-col">
            <h1 className="text-lg leading-tight font-bold wrap-anywhere lg:text-2xl">
              <span className="sr-only">{t(profileMessages.title)}: </span>
              <bdi>{shownName(player.nickname) ?? t(boardMessages.unnamed)}</bdi>
            </h1>
            <TitleTag title={wornTitle(player, config)} />
          </div>
          <Button aria-expanded={isEditing} onClick={() => setEditing(!isEditing)}>
            {t(isEditing ? frameMessages.close : m.edit)}
          </Button>
        </div>
        <nav aria-label={t(profileMessages.title)} className="flex gap-1">
          {places.map(({ href, name }) => (
            <ButtonLink key={href} href={href} className="flex-1 px-1!">
              {t(name)}
            </ButtonLink>
          ))}
        </nav>
      </div>
      {isEditing && <ProfilePanel {...game} />}
    </>
  );
}

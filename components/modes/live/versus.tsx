import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { type Translate, useTranslate } from "@/lib/client/language.ts";
import type { Face } from "@/lib/contract/live.ts";
import type { SeenAt } from "@/lib/contract/moderation.ts";
import { titleOf, wornTitle } from "@/lib/game/systems/achievements/title.ts";
import { avatarOf } from "@/lib/game/systems/profile/avatar.ts";
import { shownName } from "@/lib/game/systems/profile/shown-name.ts";
import { rivalKindNames } from "@/lib/i18n/battle/history.ts";
import { battleMessages } from "@/lib/i18n/battle/messages.ts";
import { boardMessages } from "@/lib/i18n/boards/messages.ts";
import { TitleTag } from "../../achievements/title-tag.tsx";
import { CardArt } from "../../cards/card-art.tsx";
import { ReportButton } from "../../moderation/report-button.tsx";
import { classes } from "../../ui/classes.ts";

export function nameOf(face: Face | null, t: Translate): string {
  if (face?.guest) return t(rivalKindNames.guest);
  return shownName(face?.nickname) ?? t(boardMessages.unnamed);
}

interface VersusProps {
  game: Game;
  /** Without one, the other seat is empty. */
  rival?: Face;
  seen?: SeenAt;
  waiting?: boolean;
}

export function Versus({ game: { config, player }, rival, seen, waiting }: VersusProps): ReactNode {
  const t = useTranslate();
  return (
    <div className="mx-auto grid w-full max-w-xs grid-cols-[1fr_auto_1fr] items-center gap-x-4 gap-y-1 text-center">
      <span className="border-2 border-accent bg-accent/10">
        <CardArt config={config} cardId={avatarOf(player)} className={classes("w-full", waiting && "animate-bob")} />
      </span>
      <b aria-hidden className="text-2xl">
        VS
      </b>
      <span className={classes("border-2 border-danger bg-danger/10", !rival && "border-dashed")}>
        {rival ? (
          <CardArt config={config} cardId={rival.avatar} className="w-full animate-reveal" />
        ) : (
          <b
            aria-hidden
            className={classes(
              "grid aspect-square place-items-center text-5xl text-danger-deep",
              waiting && "animate-bob",
            )}
          >
            ?
          </b>
        )}
      </span>
      <span className="grid self-start text-xs font-bold text-accent-deep">
        <bdi>{shownName(player.nickname) ?? t(battleMessages.you)}</bdi>
        <TitleTag title={wornTitle(player, config)} />
      </span>
      <span className="col-start-3 flex items-start self-start">
        <span className="grid flex-1 text-xs font-bold text-danger-deep wrap-anywhere">
          <bdi>{rival && nameOf(rival, t)}</bdi>
          <TitleTag title={titleOf(config, rival?.title)} />
        </span>
        {rival && !rival.guest && seen && (
          <ReportButton seen={seen} name={nameOf(rival, t)} className="-mt-3.5 -mr-2" />
        )}
      </span>
    </div>
  );
}

import type { ReactNode } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import type { Chapter } from "@/lib/game/modes/story/config.ts";
import { giftsOwed } from "@/lib/game/modes/story/gifts.ts";
import { chapterStars } from "@/lib/game/modes/story/stars.ts";
import { storySlice } from "@/lib/game/modes/story/state.ts";
import { formatNamedBy } from "@/lib/game/systems/battle/encounter.ts";
import { traitsIn } from "@/lib/game/systems/formats/costs.ts";
import { lessonMessages } from "@/lib/i18n/battle/explanations.ts";
import { factionNames } from "@/lib/i18n/cards/messages.ts";
import { specialRuleNames } from "@/lib/i18n/formats/rule-names.ts";
import { specialRuleLines } from "@/lib/i18n/formats/wording.ts";
import { joinSentences } from "@/lib/i18n/sentences.ts";
import { starMessages as m } from "@/lib/i18n/story/stars.ts";
import { BundleList } from "../../bundle/bundle-list.tsx";
import { describeTrait } from "../../formats/describe.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Star } from "./star-marks.tsx";

interface ChapterProps {
  game: Game;
  chapter: Chapter;
}

/** What the chapter teaches: its format's special rule, or else its faction's trait. */
export function ChapterLesson({ game: { config }, chapter }: ChapterProps): ReactNode {
  const t = useTranslate();
  const format = formatNamedBy(config, chapter);
  const trait = traitsIn(config, format).find(({ element }) => element === chapter.element);
  const kin = { count: format.traitFrom, faction: t(factionNames[chapter.element]) };
  const lines = format.special.map((rule) => `${t(specialRuleNames[rule])}: ${t(specialRuleLines[rule])}`);
  if (format.tiles > 0) lines.push(t(lessonMessages.tilesLine));
  if (lines.length === 0 && trait)
    lines.push(t(m.traitLesson, { ...kin, name: t(trait.name), effect: describeTrait(trait, t) }));
  if (chapter.bossNeedsTrait) lines.push(t(m.bossAsks, kin));
  return (
    lines.length > 0 && (
      <p className="border-l-4 border-warning bg-warning/10 px-2 py-1 text-xs">{joinSentences(lines)}</p>
    )
  );
}

/** For wins from before a fight had its card. */
export function WaitingGifts({ game: { config, player }, chapter }: ChapterProps): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const owed = giftsOwed(storySlice.read(player), chapter);
  if (owed.length === 0 || !config.story.open) return null;
  return (
    <div className="grid gap-1 border border-warning p-2 text-xs">
      <b>{t(m.waiting)}</b>
      <div className="flex flex-wrap gap-1">
        {owed.map(({ key, reward }) => (
          <BundleList key={key} config={config} bundle={reward} />
        ))}
      </div>
      <Button look="primary" disabled={busy} onClick={() => send({ type: "story.claim", chapterId: chapter.id })}>
        {t(m.claim)}
      </Button>
      <ErrorNotice error={error} />
    </div>
  );
}

export function AllStarsPrize({ game: { config, player }, chapter }: ChapterProps): ReactNode {
  const t = useTranslate();
  const { held, total } = chapterStars(storySlice.read(player), chapter);
  if (!chapter.allStarsReward) return null;
  return (
    <div className="flex flex-wrap items-center gap-1.5 text-xs">
      <Star isHeld={held === total} /> {t(m.allStars, { total })}
      {held === total ? (
        <span className="text-mute">[{t(m.earned)}]</span>
      ) : (
        <BundleList config={config} bundle={chapter.allStarsReward} />
      )}
    </div>
  );
}

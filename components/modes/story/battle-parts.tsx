import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import type { Chapter, StoryFight } from "@/lib/game/modes/story/config.ts";
import { type StoryBout, storySlice } from "@/lib/game/modes/story/state.ts";
import { listsIn } from "@/lib/game/systems/bundle/config.ts";
import { matchupMessages } from "@/lib/i18n/battle/matchup.ts";
import { frameMessages } from "@/lib/i18n/shell/frame.ts";
import { storyMessages as m } from "@/lib/i18n/story/messages.ts";
import { storyName } from "@/lib/i18n/story/name.ts";
import { deckPathFor } from "../../battle/deck-path.ts";
import { FightButton } from "../../battle/fight-button.tsx";
import type { BattleProps, ModeParts, ResultProps } from "../../battle/mode-parts.ts";
import { ResultPanel } from "../../battle/result-panel.tsx";
import { BundleList } from "../../bundle/bundle-list.tsx";
import { CardArt } from "../../cards/card-face.tsx";
import { cardName } from "../../cards/describe.ts";
import { FACTION_COLORS, tint } from "../../cards/looks.ts";
import { ButtonLink } from "../../ui/button.tsx";
import { fightPath, scenePath } from "./paths.ts";

/** Nothing if staff have removed the fight since it began. */
function placeOf({ game, battle }: BattleProps): { bout: StoryBout; chapter: Chapter; fight: StoryFight } | undefined {
  const { bout } = storySlice.read(game.player);
  if (bout?.battleId !== battle.id) return;
  const chapter = game.config.storyChapters.find(({ id }) => id === bout.chapterId);
  const fight = chapter?.chapterFights[bout.fight];
  return chapter && fight && { bout, chapter, fight };
}

function Banner(props: BattleProps): ReactNode {
  const t = useTranslate();
  const place = placeOf(props);
  if (!place) return null;
  const { bout, chapter, fight } = place;
  return (
    <div
      className="flex min-h-11 items-center gap-2 px-2"
      style={{ background: tint(FACTION_COLORS[chapter.element], 16) }}
    >
      <CardArt config={props.game.config} cardId={at(props.battle.hands[1], 0).cardId} className="w-10 shrink-0" />
      <p className="min-w-0 text-xs leading-tight *:block">
        <span>{t(chapter.name)}</span>
        <b>
          [{bout.boss ? t(m.boss) : t(m.fightNumber, { number: bout.fight + 1 })}] {t(fight.name)}
        </b>
      </p>
    </div>
  );
}

function Onward(props: ResultProps): ReactNode {
  const t = useTranslate();
  const place = placeOf(props);
  if (place && props.result.outcome !== "win")
    return (
      <FightButton
        game={props.game}
        command={{ type: "story.fight", chapterId: place.chapter.id, fight: place.bout.fight }}
      >
        {t(matchupMessages.tryAgain)}
      </FightButton>
    );
  const next = place?.chapter.chapterFights[place.bout.fight + 1];
  const href = !place
    ? "/story"
    : next
      ? fightPath(place.chapter.id, place.bout.fight + 1)
      : scenePath(place.chapter.id, "closing");
  return (
    <ButtonLink look="primary" href={href}>
      {next ? t(m.nextFight, { name: t(next.name) }) : t(m.goOn)}
    </ButtonLink>
  );
}

function Result(props: ResultProps): ReactNode {
  const t = useTranslate();
  const { config, player } = props.game;
  const reward = storySlice.read(player).bout?.reward;
  return (
    <ResultPanel
      {...props}
      note={props.result.outcome !== "win" ? t(m.mustWin) : !reward && t(m.replayNote)}
      next={<Onward {...props} />}
      others={
        <>
          <ButtonLink href={deckPathFor(props.battle.ruleset?.formatId)}>{t(frameMessages.deck)}</ButtonLink>
          <ButtonLink href="/story">{t(storyName)}</ButtonLink>
        </>
      }
    >
      {reward?.cardId && (
        <p className="flex items-center justify-center gap-2 border border-warning bg-warning/10 font-bold">
          <CardArt config={config} cardId={reward.cardId} className="w-12 animate-cheer short:w-9" />
          {t(m.joins, { name: cardName(config, reward.cardId, t) })}
        </p>
      )}
      {reward && <BundleList config={config} bundle={listsIn(reward)} />}
    </ResultPanel>
  );
}

export default { Banner, Result } satisfies ModeParts;

import type { ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import { useCommand } from "@/lib/client/player.ts";
import type { Explorer } from "@/lib/client/rpg/use-explorer.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { MAPS } from "@/lib/game/modes/rpg/maps.ts";
import { CHESTS, chaptersCleared, type Deed, hasDone, MONSTERS } from "@/lib/game/modes/rpg/state.ts";
import { rpgMessages as m } from "@/lib/i18n/rpg/messages.ts";
import { echoLines } from "@/lib/i18n/rpg/tale.ts";
import { classes } from "../../ui/classes.ts";
import { ErrorNotice } from "../../ui/notice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { chapterTitle } from "./describe.ts";
import { terrainStyle } from "./picture.tsx";

export function RpgChapterList({ config, explorer }: { config: Config; explorer: Explorer }): ReactNode {
  const t = useTranslate();
  const { send, busy, error } = useCommand();
  const { journey, halt } = explorer;
  const cleared = chaptersCleared(journey);

  function tally(chapter: number): string {
    const count = (deeds: readonly Deed[]): number => deeds.filter((deed) => hasDone(journey, deed, chapter)).length;
    const [chests, monsters, quests] = [count(CHESTS), count(MONSTERS), count(["quest"])];
    return t(m.tally, { chests, monsters, quests, allChests: CHESTS.length, allMonsters: MONSTERS.length });
  }

  async function travel(chapter: number): Promise<void> {
    halt();
    if (await send({ type: "rpg.travel", chapter })) window.scrollTo({ top: 0 });
  }

  return (
    <Panel title={t(m.chapters)}>
      <p className="text-xs text-body">{t(m.chaptersRule)}</p>
      <ErrorNotice error={error} />
      <ol className="grid gap-1.5 md:grid-cols-2">
        {MAPS.map(({ id }, chapter) => (
          <li key={id} className="grid">
            <button
              type="button"
              disabled={chapter > cleared || busy || explorer.hasNews}
              aria-current={chapter === journey.chapter ? "location" : undefined}
              onClick={() => travel(chapter)}
              className="flex items-center gap-2 rounded-sm border p-1 text-left text-xs enabled:hover:bg-card aria-[current]:border-ink aria-[current]:bg-soft"
            >
              <span
                style={terrainStyle(chapter)}
                className={classes("w-20 shrink-0", chapter > cleared && "opacity-40 grayscale")}
              />
              <span className="grid">
                <b className="text-[13px]">{chapterTitle(config, chapter, t)}</b>
                <span className="text-mute">{chapter > cleared ? t(m.locked) : tally(chapter)}</span>
                {chapter < cleared && <q className="text-accent-deep">{t(echoLines[id])}</q>}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

import { type ReactNode, useState } from "react";
import { adminRead, useAdminRead } from "@/lib/client/admin/queries.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { type ProgressReport as Report, type ReportTimeline, STOPPED_AFTER_DAYS } from "@/lib/contract/reports.ts";
import { bestOf, sum } from "@/lib/game/kernel/lists.ts";
import { offeredChapters } from "@/lib/game/modes/story/progress.ts";
import { figureMessages as m } from "@/lib/i18n/admin/reports.ts";
import { joinSentences } from "@/lib/i18n/sentences.ts";
import { towerMessages } from "@/lib/i18n/tower/messages.ts";
import { Loaded } from "../../shell/loaded.tsx";
import { Bars } from "../figure-chart.tsx";
import { COSTLY, dailyTotals, fileName, type ReportProps, shareOf } from "./report.ts";
import { NothingToShow, ReportPanel } from "./report-panel.tsx";
import { ReportTable } from "./report-table.tsx";
import { TimelineChart } from "./timeline-chart.tsx";

type Stage = Omit<Report["tower"][number], "floor"> & { short: string; name: string };

interface StopsProps {
  mode: "story" | "tower";
  /** The last is of those who have finished. */
  stages: Stage[];
  timeline: ReportTimeline;
  segment: string | undefined;
}

function Stops({ mode, stages, timeline, segment }: StopsProps): ReactNode {
  const t = useTranslate();
  const [chosenIndex, choose] = useState("");
  const rows = stages.map((stage, index) => ({
    ...stage,
    reached: sum(stages.slice(index).map(({ players }) => players)),
  }));
  // Those who never began would dwarf every other bar.
  const begun = rows.slice(1).filter(({ reached }) => reached > 0);
  const [worst] = bestOf(rows.slice(1, -1), ({ stopped }) => stopped);
  const chosen = chosenIndex ? rows[Number(chosenIndex)] : undefined;
  const [title, byDay] = [t(m[`${mode}Stops`]), t(m[`${mode}StopsByDay`])];
  const summary = [
    worst?.stopped ? t(m.worstStop, { name: worst.name, count: worst.stopped }) : "",
    t(m.notBegun, { count: rows[0]?.players ?? 0 }),
  ];
  return (
    <div className="grid grid-cols-1 items-start gap-4 xl:grid-cols-2">
      <ReportPanel title={title} hint={joinSentences(summary)}>
        {begun.length > 0 && (
          <Bars
            layout="days"
            label={title}
            rows={begun}
            name={({ short }) => short}
            series={[
              { name: t(m.stopped), value: ({ stopped }) => stopped },
              { name: t(m.stillPlaying), value: ({ players, stopped }) => players - stopped },
            ]}
          />
        )}
        <ReportTable
          label={title}
          file={fileName(mode, segment)}
          rows={rows}
          firstRows={0}
          columns={[
            { title: t(m.nextBattle), value: ({ name }) => name },
            { title: t(m.gotHere), value: ({ reached }) => reached },
            { title: t(m.stillPlaying), value: ({ players, stopped }) => players - stopped },
            { title: t(m.stopped), value: ({ stopped }) => stopped },
            { title: t(m.stopRate), isShare: true, value: ({ stopped, reached }) => shareOf(stopped, reached) },
          ]}
        />
      </ReportPanel>
      <ReportPanel
        title={byDay}
        subject={{
          label: m.nextBattle,
          options: [
            { value: "", name: t(m.anyBegun) },
            ...rows.map(({ name }, index) => ({ value: String(index), name })),
          ],
          value: chosenIndex,
          onChange: choose,
        }}
      >
        <TimelineChart
          label={byDay}
          file={fileName(mode, "by-day", chosen?.short, segment)}
          timeline={timeline}
          series={[
            {
              name: t(m.stopped),
              // Nobody who was last seen in the latest days can have stopped yet.
              values: dailyTotals((chosen ? [chosen] : rows.slice(1)).map(({ lastSeen }) => lastSeen)).slice(
                0,
                -STOPPED_AFTER_DAYS,
              ),
            },
          ]}
        />
      </ReportPanel>
    </div>
  );
}

function Progress({ timeline, story, tower, config, segment }: Report & ReportProps): ReactNode {
  const t = useTranslate();
  if (tower.every(({ players }) => players === 0)) return <NothingToShow>{t(m.nobody)}</NothingToShow>;
  const chapters = offeredChapters(config);
  const fights = story.map((stage) => {
    const index = chapters.findIndex(({ id }) => id === stage.chapterId);
    const fight = chapters[index]?.chapterFights[stage.fight];
    const short = stage.chapterId === null ? t(m.finished) : `${index + 1}-${stage.fight + 1}`;
    return { ...stage, short, name: fight ? `${short} ${t(fight.name)}` : short };
  });
  const floors = tower.map(({ floor, ...stage }) => {
    const name = floor === null ? t(m.finished) : t(towerMessages.floor, { floor });
    return { ...stage, short: name, name };
  });
  return (
    <>
      <p className="text-[13px] text-body">{t(m.progressHint, { days: STOPPED_AFTER_DAYS })}</p>
      <Stops mode="story" stages={fights} timeline={timeline} segment={segment} />
      <Stops mode="tower" stages={floors} timeline={timeline} segment={segment} />
    </>
  );
}

export function ProgressTab(props: ReportProps): ReactNode {
  const query = useAdminRead(adminRead("GET /admin/reports/progress", { query: { segment: props.segment } }), COSTLY);
  return <Loaded query={query}>{(report) => <Progress {...report} {...props} />}</Loaded>;
}

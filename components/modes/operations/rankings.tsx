import { type ReactNode, useState } from "react";
import type { Game } from "@/lib/client/game.ts";
import { useTranslate } from "@/lib/client/language.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { sizesOnOffer } from "@/lib/game/modes/operations/contract.ts";
import { boardOf, boardScoreOf } from "@/lib/game/modes/operations/records.ts";
import { MEASURES, type Measure, operationsSlice } from "@/lib/game/modes/operations/state.ts";
import { resultMessages as m, measureNames } from "@/lib/i18n/operations/messages.ts";
import { Leaderboard } from "../../boards/leaderboard.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Panel } from "../../ui/panel.tsx";
import { describeMeasure } from "./describe.ts";

export function Rankings({ game: { config, player }, firstSizeId }: { game: Game; firstSizeId?: string }): ReactNode {
  const t = useTranslate();
  const sizes = sizesOnOffer(config);
  const [sizeId, setSizeId] = useState(firstSizeId);
  const [measure, setMeasure] = useState<Measure>("value");
  const sizeOf = (wanted: string | undefined): (typeof sizes)[number] =>
    sizes.find(({ id }) => id === wanted) ?? at(sizes, 0);
  const { id } = sizeOf(sizeId);
  const own = operationsSlice.read(player).records[id]?.[measure] ?? [];
  const board = boardOf(id, measure);
  return (
    <Panel title={t(m.rankings)}>
      <div className="grid gap-1 md:grid-cols-2 md:gap-4">
        <Choice
          label={t(m.size)}
          options={sizes.map((size) => size.id)}
          value={id}
          onChange={setSizeId}
          name={(each) => t(sizeOf(each).name)}
        />
        <Choice
          label={t(m.rankings)}
          options={MEASURES}
          value={measure}
          onChange={(each: Measure) => setMeasure(each)}
          name={(each) => t(measureNames[each])}
        />
      </div>
      <p className="text-[13px]">
        {own.length > 0
          ? t(m.ownBest, { figures: own.map((figure) => describeMeasure(measure, figure, t)).join(" · ") })
          : t(m.noneYet)}
      </p>
      <Leaderboard
        key={board}
        board={board}
        scoreTitle={t(measureNames[measure])}
        describe={(score) => describeMeasure(measure, boardScoreOf(measure, score), t)}
      />
    </Panel>
  );
}

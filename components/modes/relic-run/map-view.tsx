import { type ReactNode, useState } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at } from "@/lib/game/kernel/lists.ts";
import { openLanes } from "@/lib/game/modes/relic-run/map.ts";
import { foeAt, type MapNode, type RelicRun } from "@/lib/game/modes/relic-run/state.ts";
import { runMessages as m, nodeNames } from "@/lib/i18n/relic-run/messages.ts";
import { classes } from "../../ui/classes.ts";
import { foeName } from "./describe.ts";
import { Portrait } from "./foe-bar.tsx";
import { RunIcon } from "./icons.tsx";
import { NodeDialog } from "./node-dialog.tsx";

const ROW_REM = 4.25;

interface Spot {
  node: MapNode;
  row: number;
  lane: number;
  x: string;
  y: string;
  /** `ahead` can still be reached, and `lost` no longer can. */
  status: "visited" | "next" | "ahead" | "lost";
}

/** The first row is at the top, so a phone opens on the way in. */
function spotsOf(run: RelicRun): Spot[][] {
  let reachable = openLanes(run);
  return run.map.map((nodes, row) => {
    const lanes = row < run.path.length ? [] : reachable;
    if (lanes.length > 0) reachable = lanes.flatMap((lane) => at(nodes, lane).next);
    return nodes.map((node, lane) => {
      const coming = row === run.path.length ? "next" : "ahead";
      const status = run.path[row] === lane ? "visited" : lanes.includes(lane) ? coming : "lost";
      const [x, y] = [(lane + 0.5) / nodes.length, (row + 0.5) / run.map.length];
      return { node, row, lane, x: `${x * 100}%`, y: `${y * 100}%`, status };
    });
  });
}

function pathLook(from: Spot, to: Spot): string {
  if (from.status === "lost" || to.status === "lost") return "stroke-ink/10 stroke-1";
  if (to.status === "visited") return "stroke-ink stroke-4";
  return to.status === "next" ? "stroke-accent stroke-3" : "stroke-mute stroke-2 [stroke-dasharray:3_4]";
}

const STATUS_LOOKS = {
  visited: "outline-3 outline-ink",
  next: "run-beckon outline-3 outline-accent",
  ahead: "",
  lost: "grayscale *:opacity-35",
};

function showNext(button: HTMLElement | null): void {
  button?.scrollIntoView({ block: "nearest" });
}

export function RunMapView({
  config,
  run,
  onEnter,
}: {
  config: Config;
  run: RelicRun;
  onEnter(lane: number): void;
}): ReactNode {
  const t = useTranslate();
  const [opened, setOpened] = useState<Spot>();
  const rows = spotsOf(run);

  function labelOf({ node, row, lane, status }: Spot): string {
    const foe = foeAt(run, node);
    const note = status === "next" ? m.reachable : status === "visited" && m.visited;
    const name = [t(nodeNames[node.kind]), foe && foeName(config, foe, t), note && t(note)].filter(Boolean).join(", ");
    return t(m.node, { row: row + 1, lane: lane + 1, name });
  }

  function go({ lane }: Spot): void {
    setOpened(undefined);
    onEnter(lane);
  }

  return (
    <fieldset aria-label={t(m.map)} className="min-w-0">
      {/* Chromium does not place absolute children by a fieldset's own height. */}
      <div className="relative bg-soft" style={{ height: `${rows.length * ROW_REM}rem` }}>
        <svg aria-hidden className="absolute inset-0 size-full">
          {rows.flat().flatMap((from) =>
            from.node.next.map((lane) => {
              const to = at(at(rows, from.row + 1), lane);
              const key = `${from.row}:${from.lane}:${lane}`;
              return <line key={key} x1={from.x} y1={from.y} x2={to.x} y2={to.y} className={pathLook(from, to)} />;
            }),
          )}
        </svg>
        {rows.flat().map((spot) => {
          const { node, row, lane, status } = spot;
          const foe = foeAt(run, node);
          const isMighty = node.kind === "elite" || node.kind === "boss";
          return (
            <button
              key={`${row}:${lane}`}
              ref={status === "next" ? showNext : undefined}
              type="button"
              aria-label={labelOf(spot)}
              onClick={() => setOpened(spot)}
              style={{ left: spot.x, top: spot.y }}
              className={classes(
                "absolute -translate-1/2 scroll-my-40 bg-canvas",
                node.kind === "boss" ? "size-15" : "size-11",
                isMighty ? "border-2 border-danger" : "border border-ink/40",
                !foe && "rounded-full",
                STATUS_LOOKS[status],
              )}
            >
              {foe ? (
                <Portrait config={config} cardId={foe.cardId} className="w-full" />
              ) : (
                <RunIcon name={node.kind === "shop" ? "shop" : "rest"} className="mx-auto size-6" />
              )}
              {isMighty && status !== "lost" && (
                <span className="absolute -bottom-2 left-1/2 -translate-x-1/2 bg-danger-deep px-1 text-[11px] leading-3 font-bold whitespace-nowrap text-canvas uppercase">
                  {t(nodeNames[node.kind])}
                </span>
              )}
            </button>
          );
        })}
      </div>
      {opened && (
        <NodeDialog
          config={config}
          run={run}
          node={opened.node}
          onGo={opened.status === "next" ? () => go(opened) : undefined}
          onClose={() => setOpened(undefined)}
        />
      )}
    </fieldset>
  );
}

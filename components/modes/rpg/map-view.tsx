import type { CSSProperties, MouseEvent, ReactNode } from "react";
import { useTranslate } from "@/lib/client/language.ts";
import type { Sprite } from "@/lib/client/rpg/sheets.ts";
import { type Explorer, STEP_MS } from "@/lib/client/rpg/use-explorer.ts";
import type { Config } from "@/lib/game/kernel/definition.ts";
import { at, clamp } from "@/lib/game/kernel/lists.ts";
import { columnOf, HEIGHT, type Heading, rowOf, WIDTH } from "@/lib/game/modes/rpg/grid.ts";
import { mapOf, type Thing } from "@/lib/game/modes/rpg/maps.ts";
import { hasDone, isOneOf, type Journey, MONSTERS } from "@/lib/game/modes/rpg/state.ts";
import { placeOf, tasksLeft, thingAt } from "@/lib/game/modes/rpg/step.ts";
import { rpgMessages as m } from "@/lib/i18n/rpg/messages.ts";
import { classes } from "../../ui/classes.ts";
import { castLookOf, castNameOf } from "./cast.ts";
import { Picture, terrainStyle } from "./picture.tsx";
import "./rpg.css";

const STRIDES: Record<Heading, Sprite[]> = {
  U: ["kadanBack", "kadanBackLeft", "kadanBackRight"],
  R: ["kadanSide", "kadanSideLeft", "kadanSideRight"],
  D: ["kadanFront", "kadanFrontLeft", "kadanFrontRight"],
  L: ["kadanSide", "kadanSideLeft", "kadanSideRight"],
};

/** Lower rows are drawn over higher ones. */
function placed(tile: number): CSSProperties {
  return {
    width: `${100 / WIDTH}%`,
    translate: `${columnOf(tile) * 100}% ${rowOf(tile) * 100}%`,
    zIndex: rowOf(tile) + 1,
    transitionDuration: `${STEP_MS}ms`,
  };
}

/** `!` has something new to say, and `?` has a reward to give. */
function badgeOf(journey: Journey, thing: Thing): string | undefined {
  if (thing === "guide") return hasDone(journey, "guide") ? undefined : "!";
  if (thing !== "quest" || hasDone(journey, "quest")) return undefined;
  if (!hasDone(journey, "asked")) return "!";
  return tasksLeft(journey).length === 0 ? "?" : undefined;
}

function Kadan({ config, explorer: { journey, facing, walking } }: Omit<MapViewProps, "goal">): ReactNode {
  const t = useTranslate();
  const tile = placeOf(journey);
  const look = at(STRIDES[facing], walking ? 1 + (journey.stepCount % 2) : 0);
  return (
    <div
      role="img"
      aria-label={t(m.kadanAt, { column: columnOf(tile) + 1, row: rowOf(tile) + 1 })}
      style={placed(tile)}
      className="rpg-piece rpg-walker"
    >
      <Picture config={config} look={look} className={classes("rpg-figure", facing === "L" && "-scale-x-100")} />
    </div>
  );
}

interface MapViewProps {
  config: Config;
  explorer: Explorer;
  goal: Thing;
}

export function RpgMapView({ config, explorer, goal }: MapViewProps): ReactNode {
  const t = useTranslate();
  const { journey, behind, target, walkTo } = explorer;
  const { things, quest } = mapOf(journey);
  const leads = quest === "escort" && hasDone(journey, "mark1") && !hasDone(journey, "quest");

  function walkToPointer({ currentTarget, clientX, clientY }: MouseEvent): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const index = (share: number, count: number): number => clamp(Math.floor(share * count), 0, count - 1);
    walkTo(index((clientY - top) / height, HEIGHT) * WIDTH + index((clientX - left) / width, WIDTH));
  }

  return (
    <fieldset
      aria-label={t(m.map)}
      data-own-sound
      style={terrainStyle(journey.chapter)}
      className="rpg-map relative isolate w-full min-w-0 overflow-x-clip bg-card select-none"
    >
      <button
        type="button"
        tabIndex={-1}
        aria-label={t(m.ground)}
        onClick={walkToPointer}
        className="absolute inset-0"
      />
      {target !== undefined && <span style={placed(target)} className="rpg-piece rpg-target" />}
      {[...things]
        .filter(([tile]) => thingAt(journey, tile))
        .map(([tile, thing]) => {
          const [look, badge] = [castLookOf(config, journey, thing), badgeOf(journey, thing)];
          const name = castNameOf(config, look, t);
          const isMonster = isOneOf(MONSTERS, thing);
          return (
            <button
              key={thing}
              type="button"
              title={name}
              aria-label={isMonster ? t(thing === "boss" ? m.bossNamed : m.monsterNamed, { name }) : name}
              aria-current={thing === goal ? "step" : undefined}
              data-foe={isMonster ? thing : undefined}
              onClick={() => walkTo(tile)}
              style={placed(tile)}
              className="rpg-piece"
            >
              <Picture
                key={look}
                config={config}
                look={look}
                className={classes("rpg-figure", typeof look === "number" ? "animate-breathe" : "animate-land")}
              />
              {(badge || isMonster) && (
                <span aria-hidden className={classes("rpg-badge", badge ? "bg-warning" : "bg-danger-deep text-canvas")}>
                  {badge ?? (thing === "boss" ? "★" : "×")}
                </span>
              )}
            </button>
          );
        })}
      {leads && (
        <div style={placed(behind ?? placeOf(journey))} className="rpg-piece rpg-walker">
          <Picture config={config} look={castLookOf(config, journey, "mark1")} className="w-full" />
        </div>
      )}
      <Kadan config={config} explorer={explorer} />
    </fieldset>
  );
}

import { at, sum } from "../game/kernel/lists.ts";
import { OUTCOMES, type Outcome } from "../game/systems/battle/state.ts";
import type { DailyTotals, TotalsLine } from "./daily-totals.ts";
import { LISTED_DECKS, type Outcomes, type Results } from "./results.ts";

function outcomesBy(battles: (outcome: Outcome) => number): Outcomes {
  return { win: battles("win"), draw: battles("draw"), loss: battles("loss"), forfeit: battles("forfeit") };
}

export function battlesIn(outcomes: Outcomes): number {
  return sum(OUTCOMES.map((outcome) => outcomes[outcome]));
}

export function together(parts: readonly Outcomes[]): Outcomes {
  return outcomesBy((outcome) => sum(parts.map((part) => part[outcome])));
}

function outcomesOf(lines: TotalsLine[]): Outcomes {
  return outcomesBy((outcome) => sum(lines.map((line) => at(line[3], OUTCOMES.indexOf(outcome)))));
}

/** The most played first, and equals in the order of their keys. */
function groupsOf(
  lines: TotalsLine[],
  keyOf: (line: TotalsLine) => string,
): { line: TotalsLine; outcomes: Outcomes }[] {
  const groups = new Map<string, TotalsLine[]>();
  for (const line of lines) {
    const key = keyOf(line);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(line);
  }
  return [...groups]
    .map(([key, members]) => {
      const outcomes = outcomesOf(members);
      return { key, line: at(members, 0), outcomes, battles: battlesIn(outcomes) };
    })
    .sort((a, b) => b.battles - a.battles || (a.key < b.key ? -1 : 1));
}

export function summarise(totals: DailyTotals, firstDay: number, lastDay: number): Results {
  const isWithin = (day: number): boolean => firstDay <= day && day <= lastDay;
  const lines = totals.lines.filter(([day]) => isWithin(day));
  const decks = groupsOf(
    lines.filter(([, , deck]) => deck.length > 0),
    ([, , deck]) => String.fromCodePoint(...deck),
  );
  return {
    firstDay,
    lastDay,
    formats: groupsOf(lines, ([, formatId]) => formatId).map(({ line, outcomes }) => ({
      formatId: line[1],
      ...outcomes,
    })),
    decks: decks.slice(0, LISTED_DECKS).map(({ line, outcomes }) => ({ cardIds: line[2], ...outcomes })),
    deckCount: decks.length,
    dealt: outcomesOf(lines.filter(([, , deck]) => deck.length === 0)),
    carried: 0,
    ratings: totals.ratings.filter(({ day }) => isWithin(day)),
  };
}

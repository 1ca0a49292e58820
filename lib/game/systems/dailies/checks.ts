import { type Checks, daily, unretired } from "../../kernel/checks.ts";
import { sum } from "../../kernel/lists.ts";
export const dailiesChecks: Checks = {
  gains: ({ routine, missions }) => [
    daily("patrol", ["routine", "patrol", "snsPerDay"], routine.patrol.snsPerDay),
    daily("attendance", ["routine", "attendance"], Math.max(...routine.attendance)),
    daily("mission", ["missions"], sum(unretired(missions).map(({ reward }) => reward))),
  ],
};

import type { Mode } from "../../play/mode.ts";
import { daily, unretired } from "../../publishing/gain.ts";
import { rankedCarry } from "./carry.ts";
import { checkSeasons } from "./checks.ts";
import { rankedSlice } from "./state.ts";

export const rankedMode: Mode = {
  slices: [rankedSlice],
  checks: [checkSeasons],
  gains: ({ seasons }) => [
    daily("season", ["seasons"], Math.max(0, ...unretired(seasons).map(({ seasonPay }) => seasonPay))),
  ],
  carry: rankedCarry,
};

import type { Check } from "../checks/problem.ts";

export const growthChecks: Check[] = [];

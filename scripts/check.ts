// The quick part of `npm test`: it needs no database, build or browser.
import { LINT_STEP, reportSteps, runStep, TYPES_STEP } from "./harness/steps.ts";

await Promise.all([
  runStep(LINT_STEP).then(() => runStep(TYPES_STEP)),
  runStep({ name: "The rules' tests", command: 'npx vitest run --project rules --tagsFilter "!long" --reporter dot' }),
]);
reportSteps();

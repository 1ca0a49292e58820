import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Study, studyPuzzle } from "../../game/modes/puzzle/lines.ts";
import { rememberPuzzle } from "../../game/modes/puzzle/make.ts";
import type { PuzzleTerms } from "../../game/modes/puzzle/terms.ts";
import { orRefused } from "../refused.ts";
import { inWorker } from "../solver/in-worker.ts";

const studyInWorker = inWorker<typeof studyPuzzle>(() => new Worker(new URL("./worker.ts", import.meta.url)));

async function study(day: number, terms: PuzzleTerms | undefined): Promise<Study> {
  const made = orRefused(await studyInWorker(day, terms));
  rememberPuzzle(made.puzzle);
  return made;
}

export function useStudy(day: number, terms: PuzzleTerms | undefined): UseQueryResult<Study> {
  return useQuery({ queryKey: ["puzzle", day, terms?.key], queryFn: () => study(day, terms), staleTime: Infinity });
}

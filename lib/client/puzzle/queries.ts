import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { PuzzleFormat } from "../../game/modes/puzzle/format.ts";
import type { Study, studyPuzzle } from "../../game/modes/puzzle/lines.ts";
import { rememberPuzzle } from "../../game/modes/puzzle/make.ts";
import { orRefused } from "../refused.ts";
import { inWorker } from "../solver/in-worker.ts";

const studyInWorker = inWorker<typeof studyPuzzle>(() => new Worker(new URL("./worker.ts", import.meta.url)));

async function study(day: number, puzzleFormat: PuzzleFormat | undefined): Promise<Study> {
  const made = orRefused(await studyInWorker(day, puzzleFormat));
  rememberPuzzle(made.puzzle);
  return made;
}

export function useStudy(day: number, puzzleFormat: PuzzleFormat | undefined): UseQueryResult<Study> {
  return useQuery({
    queryKey: ["puzzle", day, puzzleFormat?.key],
    queryFn: () => study(day, puzzleFormat),
    staleTime: Infinity,
  });
}

import { skipToken, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { DealId } from "../../game/modes/puzzle/themed/deal.ts";
import type { PuzzleOrder } from "../../game/modes/puzzle/themed/find.ts";
import type { studyThemed, ThemedStudy } from "../../game/modes/puzzle/themed/study.ts";
import { orRefused } from "../refused.ts";
import { inWorker } from "../solver/in-worker.ts";

const studyInWorker = inWorker<typeof studyThemed>(() => new Worker(new URL("./themed-worker.ts", import.meta.url)));

export function useThemedStudy(wanted: PuzzleOrder | DealId | undefined): UseQueryResult<ThemedStudy> {
  return useQuery({
    queryKey: ["themed-puzzle", wanted],
    queryFn: wanted ? async (): Promise<ThemedStudy> => orRefused(await studyInWorker(wanted)) : skipToken,
    staleTime: Infinity,
  });
}

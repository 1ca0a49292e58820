import { useQueries } from "@tanstack/react-query";
import type { Position } from "../../game/engine/position.ts";
import type { valuePosition } from "../../game/systems/review/analysis.ts";
import type { Valuation } from "../../game/systems/review/judgement.ts";
import { inWorker } from "../solver/in-worker.ts";

export const valueInWorker = inWorker<typeof valuePosition>(() => new Worker(new URL("./worker.ts", import.meta.url)));

export interface Valuations {
  /** One for each position: undefined until it is known, and null if it is too deep to search. */
  values: (Valuation | null | undefined)[];
  error: Error | null;
  retry(): void;
}

/** The worker takes the last position first, since each earlier one costs several times as much. */
export function useValuations(positions: Position[]): Valuations {
  const results = useQueries({
    queries: positions.toReversed().map((position) => ({
      queryKey: ["valuation", position],
      queryFn: () => valueInWorker(position),
      staleTime: Infinity,
    })),
  });
  const failed = results.filter(({ isError }) => isError);
  return {
    values: results.map(({ data }) => data).reverse(),
    error: failed[0]?.error ?? null,
    retry: () => void Promise.all(failed.map(({ refetch }) => refetch())),
  };
}

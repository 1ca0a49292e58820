import { skipToken, type UseQueryResult, useQueries, useQuery } from "@tanstack/react-query";
import type { Move, Position } from "../../game/engine/position.ts";
import type { Fighter } from "../../game/systems/cards/catalogue.ts";
import type { Valuation } from "../../game/systems/review/judgement.ts";
import type { MoveVerdict } from "../../game/systems/review/verdict.ts";
import { inWorker } from "../solver/in-worker.ts";
import type { Examine } from "./worker.ts";

const examine = inWorker<Examine>(() => new Worker(new URL("./worker.ts", import.meta.url)));

export async function valueInWorker(position: Position<Fighter>): Promise<Valuation | null> {
  return (await examine(position)).valuation ?? null;
}

/** Nothing is asked until there is a move. The answer is null if the position is too deep to search. */
export function useMoveVerdict(
  position: Position<Fighter> | undefined,
  move: Move | undefined,
): UseQueryResult<MoveVerdict | null> {
  return useQuery({
    queryKey: ["verdict", position, move],
    queryFn: position && move ? async () => (await examine(position, move)).verdict ?? null : skipToken,
    staleTime: Infinity,
  });
}

export interface Valuations {
  /** One for each position: undefined until it is known, and null if it is too deep to search. */
  values: (Valuation | null | undefined)[];
  error: Error | null;
  retry(): void;
}

/** The worker takes the last position first, since each earlier one costs several times as much. */
export function useValuations(positions: Position<Fighter>[]): Valuations {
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

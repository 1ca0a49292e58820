import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { useRef } from "react";
import { hasRight, type Right, type StaffStatus } from "../../server/contract/staff.ts";
import { callApi } from "../account/api.ts";
import { queryClient } from "../query-client.ts";

const POLL_MS = 15_000;

function adminKey(path: string): string[] {
  return ["admin", path];
}

/** Reads a route under `/admin`, and keeps it fresh. */
export function useAdminQuery<Answer>(
  path: string,
  options: { keepPrevious?: boolean; enabled?: boolean } = {},
): UseQueryResult<Answer> {
  return useQuery({
    queryKey: adminKey(path),
    queryFn: () => callApi<Answer>(`/admin${path}`),
    placeholderData: options.keepPrevious ? keepPreviousData : undefined,
    enabled: options.enabled,
    refetchInterval: POLL_MS,
    staleTime: 2_000,
  });
}

/** Whether it is done or refused, what the console shows may have changed, so all of it is read again. */
export function useAdminAction<Input, Answer>(
  act: (input: Input) => Promise<Answer>,
): UseMutationResult<Answer, Error, Input> {
  // A double click's second half arrives before the button is disabled.
  const running = useRef(false);
  const mutation = useMutation({
    mutationFn: act,
    onSettled: () =>
      queryClient.invalidateQueries({ queryKey: ["admin"] }).finally(() => {
        running.current = false;
      }),
  });
  const mutate: typeof mutation.mutate = (...call) => {
    if (running.current) return;
    running.current = true;
    mutation.mutate(...call);
  };
  return { ...mutation, mutate };
}

export function useRight(right: Right): boolean {
  return hasRight(useAdminQuery<StaffStatus>("/me").data?.role ?? null, right);
}

import {
  keepPreviousData,
  type UseMutationResult,
  type UseQueryResult,
  useMutation,
  useQuery,
} from "@tanstack/react-query";
import { use, useRef } from "react";
import { hasRight, type Right } from "../../contract/staff.ts";
import { callApi } from "../account/api.ts";
import { queryClient } from "../query-client.ts";
import { isRefused } from "../refused.ts";
import { KEPT_FRESH, STATUS_KEY, StayContext } from "./session.ts";

/** Reads a route under `/admin`, and keeps it fresh. */
export function useAdminQuery<Answer>(
  path: string,
  options: { keepPrevious?: boolean; enabled?: boolean } = {},
): UseQueryResult<Answer> {
  const stay = use(StayContext);
  return useQuery(
    {
      queryKey: [path],
      queryFn: () => callApi<Answer>(`/admin${path}`),
      placeholderData: options.keepPrevious ? keepPreviousData : undefined,
      enabled: !stay?.away && options.enabled,
      ...KEPT_FRESH,
    },
    stay?.cache,
  );
}

type Action<Input, Answer> = Omit<UseMutationResult<Answer, Error, Input>, "error"> & { error: Error | null };

/** Whether it is done or refused, what the console shows may have changed, so all of it is read again. */
export function useAdminAction<Input, Answer>(act: (input: Input) => Promise<Answer>): Action<Input, Answer> {
  const stay = use(StayContext);
  // A double click's second half arrives before the button is disabled.
  const running = useRef(false);
  const mutation = useMutation({
    mutationFn: act,
    onSettled: () =>
      Promise.all([queryClient.invalidateQueries({ queryKey: STATUS_KEY }), stay?.cache.invalidateQueries()]).finally(
        () => {
          running.current = false;
        },
      ),
  });
  const mutate: typeof mutation.mutate = (...call) => {
    if (running.current) return;
    running.current = true;
    mutation.mutate(...call);
  };
  // The gate asks for the sign-in, after which this refusal would be out of date.
  return { ...mutation, mutate, error: isRefused(mutation.error, "sign_in_required") ? null : mutation.error };
}

export function useRight(right: Right): boolean {
  return hasRight(use(StayContext)?.member.role ?? null, right);
}

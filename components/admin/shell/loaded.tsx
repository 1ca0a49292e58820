import type { ReactNode } from "react";
import { ErrorNotice, Loading } from "../../ui/notice.tsx";

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null };
  children(data: Data): ReactNode;
}

/** A query's loading and error states. What was loaded stays on screen under a later error. */
export function Loaded<Data>({ query: { data, error }, children }: LoadedProps<Data>): ReactNode {
  return (
    <>
      <ErrorNotice error={error} />
      {data !== undefined ? children(data) : !error && <Loading />}
    </>
  );
}

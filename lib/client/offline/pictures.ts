import { skipToken, useQuery } from "@tanstack/react-query";
import { configQuery } from "../config.ts";
import { API_PATH } from "../http.ts";
import { PICTURE_CACHE } from "./protocol.ts";

const RETRY_MS = 30_000;

async function keepOnly(paths: string[]): Promise<string[]> {
  await navigator.serviceWorker.ready;
  const cache = await caches.open(PICTURE_CACHE);
  const kept = (await cache.keys()).map(({ url }) => new URL(url).pathname);
  for (const path of kept) if (!paths.includes(path)) await cache.delete(path);
  for (const path of paths) if (!kept.includes(path)) await cache.add(path);
  return paths;
}

/** Keeps the uploaded pictures that the published config names, seen or not, for the worker to serve. */
export function useOfflinePictures(): void {
  const { data: config } = useQuery({ ...configQuery, enabled: false });
  const paths = config?.cards.flatMap(({ picture }) => (picture ? `${API_PATH}/pictures/${picture}` : []));
  useQuery({
    queryKey: ["offline-pictures", paths],
    queryFn: paths ? () => keepOnly(paths) : skipToken,
    refetchInterval: ({ state }) => state.status === "error" && RETRY_MS,
  });
}

import { API_PATH } from "../../http.ts";
import { BUILT_FILES, isPageOf, PAYLOAD_HEADER, PREFETCH_HEADER } from "../next-output.ts";
import { NOT_FOUND_PAGE } from "../protocol.ts";
import { kept, payloadPath, release } from "./store.ts";

const RENDER_TIMEOUT_MS = 3_000;
const SERVER_ONLY = /^\/(admin|api|auth)(\/|$)/;

async function orNetwork(copy: Promise<Response | undefined>, request: Request): Promise<Response> {
  return (await copy.catch(() => undefined)) ?? fetch(request);
}

async function freshPage(request: Request): Promise<Response | undefined> {
  try {
    const response = await fetch(request, { signal: AbortSignal.timeout(RENDER_TIMEOUT_MS) });
    return (await isPageOf(release, response)) ? response : undefined;
  } catch {
    return undefined;
  }
}

async function answerPage(request: Request, page: string): Promise<Response> {
  // "Nothing to prefetch": the router then asks for the whole payload when the link is followed.
  if (request.headers.has(PREFETCH_HEADER)) return new Response(null, { status: 204 });
  const fresh = release.renderedPages.includes(page) ? await freshPage(request) : undefined;
  return fresh ?? orNetwork(kept(request.headers.has(PAYLOAD_HEADER) ? payloadPath(page) : page), request);
}

/** The server comes first, since a later release may know the address. */
async function answerUnknownPage(request: Request): Promise<Response> {
  try {
    return await fetch(request);
  } catch {
    const copy = await kept(NOT_FOUND_PAGE);
    return copy ? new Response(copy.body, { status: 404, headers: copy.headers }) : Response.error();
  }
}

/** Nothing for a request that is left to the network: the API, Auth, the console, and any address with a token. */
export function answerFetch(request: Request): Promise<Response> | undefined {
  const { origin, pathname, searchParams } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return undefined;
  if ([...searchParams.keys()].some((name) => /token/i.test(name))) return undefined;

  // These addresses hold a hash, so any cache will do. That keeps a tab of an earlier release running.
  if (pathname.startsWith(BUILT_FILES) || pathname.startsWith(`${API_PATH}/pictures/`))
    return orNetwork(caches.match(pathname), request);
  if (release.files.includes(pathname)) return orNetwork(kept(pathname), request);
  if (release.staticPages.includes(pathname) || release.renderedPages.includes(pathname))
    return answerPage(request, pathname);
  return request.mode === "navigate" && !SERVER_ONLY.test(pathname) ? answerUnknownPage(request) : undefined;
}

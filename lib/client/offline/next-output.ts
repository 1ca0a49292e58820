// All that offline play assumes about what Next builds and sends. Next documents little of it, so
// tests/e2e/next-output.spec.ts holds each assumption against the real build.
import type { Release } from "./protocol.ts";

/** A built file's address begins with this and holds a hash of its content. */
export const BUILT_FILES = "/_next/static/";
export const BUILT_FOLDER = ".next/static";
/** For browsers too old to have service workers. */
export const POLYFILLS = "chunks/polyfills-";
/** Webpack's entries for the console and the route handlers. */
export const OTHER_ENTRY = /^app\/(admin|api|auth|preview)\//;

/** The router asks for a page's payload, which lets a link open the page without a reload, by this header and query. */
export const PAYLOAD_HEADER = "RSC";
export const PAYLOAD_QUERY = "_rsc";
export const PREFETCH_HEADER = "Next-Router-Prefetch";

/** With a deployment id, Next leaves the build id out. A page names its deployment here, and a payload in the header. */
export const DEPLOYMENT_ATTRIBUTE = "data-dpl-id";
export const DEPLOYMENT_HEADER = "X-Nextjs-Deployment-Id";

const SEAM = '"])</script><script>self.__next_f.push([1,"';

/** Next cuts a page's payload into several scripts by length, so any word in it, the build id too, may be in two. */
export function withPayloadJoined(page: string): string {
  return page.replaceAll(SEAM, "");
}

/** False for an error, a proxy's own page, and a page of another release. Reads the whole body. */
export async function isPageOf(
  { id, deploymentId }: Pick<Release, "id" | "deploymentId">,
  response: Response,
): Promise<boolean> {
  if (!response.ok) return false;
  const text = await response.clone().text();
  if (!deploymentId) return withPayloadJoined(text).includes(id);
  return (
    text.includes(`${DEPLOYMENT_ATTRIBUTE}="${deploymentId}"`) ||
    response.headers.get(DEPLOYMENT_HEADER) === deploymentId
  );
}

/** Names the finished build and its player pages. It is given `read` because the worker, which has no files, loads this module too. */
export function readBuild(read: (path: string) => string): Omit<Release, "files"> {
  const sources: Record<string, string> = JSON.parse(read(".next/app-path-routes-manifest.json"));
  const routes = Object.entries(sources).flatMap(([source, route]) =>
    /^\/\(game\).*\/page$/.test(source) ? route : [],
  );
  const manifest: { routes: Record<string, { srcRoute: string }> } = JSON.parse(read(".next/prerender-manifest.json"));
  const prerendered = Object.entries(manifest.routes).filter(([, { srcRoute }]) => routes.includes(srcRoute));
  return {
    id: read(".next/BUILD_ID"),
    deploymentId: new RegExp(`${DEPLOYMENT_ATTRIBUTE}="([^"]+)"`).exec(read(".next/server/app/index.html"))?.[1],
    staticPages: prerendered.map(([path]) => path),
    renderedPages: routes.filter((route) => !prerendered.some(([, { srcRoute }]) => srcRoute === route)),
  };
}

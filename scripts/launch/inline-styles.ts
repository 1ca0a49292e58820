import { readFileSync, writeFileSync } from "node:fs";

const LOBBY = ".next/server/app/index.html";
const STYLESHEET = /<link rel="stylesheet" href="\/_next\/([^"]+)"([^>]*)>/g;

/**
 * Saves a first visit's paint a round trip. Next's `inlineCss` would do this for every page and payload, which more
 * than doubles the offline cache. The link stays, switched off, so that React does not fetch the styles again.
 */
export function inlineLobbyStyles(): void {
  const page = readFileSync(LOBBY, "utf8").replace(STYLESHEET, (_, file: string, rest: string) => {
    const styles = readFileSync(`.next/${file.split("?")[0]}`, "utf8");
    return `<style>${styles}</style><link rel="stylesheet" disabled href="/_next/${file}"${rest}>`;
  });
  writeFileSync(LOBBY, page);
}

import { gameApiUrl, type Settings } from "../settings.ts";

/** The content security policy of every page. */
export function pagePolicy(settings: Settings, isDevelopment: boolean): string {
  const services = [settings.SUPABASE_URL, gameApiUrl(settings)].flatMap((url) => (url ? new URL(url).origin : []));
  const directives = {
    "default-src": ["'self'"],
    // Next writes a page's data into inline scripts, and a static page can carry no nonce. The QR reader is WebAssembly.
    "script-src": ["'self'", "'unsafe-inline'", isDevelopment ? "'unsafe-eval'" : "'wasm-unsafe-eval'"],
    "script-src-attr": ["'none'"],
    "style-src": ["'self'", "'unsafe-inline'"],
    "img-src": ["'self'", "data:", "blob:"],
    "connect-src": ["'self'", ...new Set(services)],
    "form-action": ["'self'"],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "frame-ancestors": ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => `${name} ${sources.join(" ")}`)
    .join("; ");
}

import { commandsPage } from "./commands-page.ts";
import { routesPage } from "./routes-page.ts";

export const REFERENCE_PAGES = {
  "docs/develop/commands.md": commandsPage,
  "docs/develop/routes.md": routesPage,
};

export { Result } from "../ranked/battle-parts.tsx";

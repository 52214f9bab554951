export * from "./standalone.ts";
export { type Case, type GuardTable, testGuard, useProject } from "./test-guard.ts";

import { buildLibrary } from "./build-library.ts";

await buildLibrary(process.cwd());

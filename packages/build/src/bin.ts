#!/usr/bin/env node
import { buildRecipe } from "./build-recipe.ts";

try {
  await buildRecipe(process.cwd());
} catch (error) {
  console.error(`create-hooks-build: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}

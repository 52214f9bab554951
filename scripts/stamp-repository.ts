// npm accepts provenance only from a package that names the repository in which the workflow runs.
import fs from "node:fs";
import path from "node:path";
import { pathBelow } from "@create-hooks/sdk";
import { listPackages } from "./release/workspace.ts";

const root = path.resolve(import.meta.dirname, "..");
const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;

for (const { dir } of server && name ? listPackages(root) : []) {
  const file = path.join(dir, "package.json");
  const repository = { type: "git", url: `git+${server}/${name}.git`, directory: pathBelow(root, dir) };
  const stamped = { ...JSON.parse(fs.readFileSync(file, "utf8")), repository };
  fs.writeFileSync(file, `${JSON.stringify(stamped, undefined, 2)}\n`);
}

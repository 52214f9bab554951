// Draws docs/images/wizard.svg from the real wizard, running in tmux.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CLI, REPOSITORY } from "@create-hooks/test-tools/programs";
import { createProject } from "@create-hooks/testing/standalone";

const COLUMNS = 106;
const CELL = { width: 8.4, height: 18 };
const MARGIN = 16;
const START_LIMIT_MS = 30_000;

interface Pen {
  colour?: string;
  bold?: boolean;
  dim?: boolean;
}

/** What each of the terminal's style codes changes. */
const CODES: Readonly<Record<string, Pen>> = {
  0: { colour: undefined, bold: false, dim: false },
  1: { bold: true },
  2: { dim: true },
  22: { bold: false, dim: false },
  32: { colour: "#3fb950" },
  33: { colour: "#d29922" },
  36: { colour: "#39c5cf" },
  39: { colour: undefined },
  90: { colour: "#8b949e" },
};

async function captureScreen(): Promise<string> {
  const project = createProject({ files: { ".prettierrc": "{}" } });
  const options = { cwd: project.dir, env: { ...project.env, LANG: "C.UTF-8" }, encoding: "utf8" } as const;
  const tmux = (...args: string[]): string => execFileSync("tmux", ["-S", project.path("../tmux"), ...args], options);
  tmux("new-session", "-d", "-x", String(COLUMNS), "-y", "50", process.execPath, CLI);
  try {
    for (const end = Date.now() + START_LIMIT_MS; Date.now() < end; await sleep(200)) {
      const screen = tmux("capture-pane", "-p", "-e");
      if (screen.includes("└")) return screen.replaceAll(project.dir, "~/shop").trimEnd();
    }
    throw new Error("The wizard did not show its list.");
  } finally {
    tmux("kill-server");
    project.remove();
  }
}

function toText(text: string, { colour, bold, dim }: Pen, at: { row: number; column: number }): string {
  const [x, y] = [MARGIN + at.column * CELL.width, MARGIN + (at.row + 0.8) * CELL.height].map((each) =>
    each.toFixed(1),
  );
  const style = `fill="${colour ?? (dim ? "#8b949e" : "#e6edf3")}"${bold ? ' font-weight="bold"' : ""}`;
  const escaped = text.replace(/[<&]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" ${style}>${escaped}</text>`;
}

function toSvg(screen: string): string {
  const lines = screen.split("\n");
  // tmux carries a style over to the next line.
  const pen: Pen = {};
  const texts = lines.flatMap((line, row) => {
    let column = 0;
    return `m${line}`.split("\x1b[").flatMap((piece) => {
      const [, codes = "", text = ""] = /^([\d;]*)m(.*)/.exec(piece) ?? [];
      Object.assign(pen, ...codes.split(";").map((code) => CODES[code]));
      column += text.length;
      return text.trim() ? toText(text, pen, { row, column: column - text.length }) : [];
    });
  });
  const [width, height] = [Math.ceil(COLUMNS * CELL.width) + 2 * MARGIN, lines.length * CELL.height + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="Menlo, 'DejaVu Sans Mono', Consolas, monospace" font-size="14">`,
    "<style>text { white-space: pre }</style>",
    "<title>The create-hooks wizard</title>",
    '<rect width="100%" height="100%" rx="8" fill="#0d1117"/>',
    ...texts,
    "</svg>\n",
  ].join("\n");
}

fs.writeFileSync(path.join(REPOSITORY, "docs/images/wizard.svg"), toSvg(await captureScreen()));

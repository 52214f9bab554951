import type { MarkdownRenderer } from "vitepress";

/** Gives each table cell its column's heading as `data-label`, so that a phone can show a row as a list. */
export function labelCells(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push("label-cells", ({ tokens }) => {
    let headings: string[] = [];
    let column = 0;
    tokens.forEach((token, index) => {
      if (token.type === "table_open") headings = [];
      if (token.type === "tr_open") column = 0;
      if (token.type === "th_open") headings.push(tokens[index + 1]?.content.replaceAll("`", "") ?? "");
      if (token.type === "td_open") token.attrSet("data-label", headings[column++] ?? "");
    });
  });
}

const handler = { type: "command", command: "true" };
const group = { hooks: [handler] };
const guard = { PreToolUse: [group] };
const under = (event, fields) => ({ hooks: { [event]: [{ hooks: [{ ...handler, ...fields }] }] } });

/** Settings, and what the host does with them. */
export const CASES = [
  ["loads", { mine: 1, hooks: { PreToolUse: [{ mine: 1, hooks: [{ ...handler, mine: 1 }] }] } }],
  ["loads", { theme: 5, env: { PORT: 3000, PreToolUse: "x" }, permissions: { allow: [1, "bash("] } }],
  ["loads", { Stop: [group], PreToolUse: [] }],
  ["loads", under("PreToolUse", { type: "http", url: "https://${HOST}/hook" })],
  ["skips-entry", { hooks: [] }],
  ["skips-entry", { hooks: null }],
  ["skips-entry", { hooks: { CompactBefore: [group] } }],
  ["skips-entry", { hooks: { PreToolUse: null } }],
  ["skips-entry", { hooks: { Stop: [handler] } }],
  ["skips-entry", { hooks: { PostToolUse: [{ ...group, matcher: { tool: "Edit" } }] } }],
  ["skips-entry", under("Stop", { type: "http", url: "$URL" })],
  ["drops-file", { hooks: [{ event: "Stop", command: "true" }] }],
  ["drops-file", { hooks: group }],
  ["drops-file", { hooks: { PreToolUse: group } }],
  ["drops-file", { hooks: { PreToolUse: [{ ...group, matcher: null }] } }],
  ["drops-file", { hooks: { PreSkillShellCommand: [handler] } }],
  ["drops-file", under("PermissionRequest", { timeout: "5" })],
  ["drops-file", under("PreToolUse", { type: "script" })],
  ["drops-file", { hooks: { hooks: guard } }],
  ["drops-file", { hooks: { onEdit: group } }],
  ["drops-file", { hooks: { Stop: [{ ...group, ...guard }] } }],
  ["drops-file", { _disabledHooks: guard }],
  ["drops-file", { cleanupPeriodDays: 0 }],
  ["drops-file", { permissions: { defaultMode: "ask" } }],
];

import { expect, test } from "vitest";
import { parseSince } from "./since.ts";

const now = new Date(2027, 0, 31, 8, 30).getTime();

test.each([
  ["30m", new Date(2027, 0, 31, 8)],
  ["1.5h", new Date(2027, 0, 31, 7)],
  ["2 days ago", new Date(2027, 0, 29, 8, 30)],
  ["Yesterday", new Date(2027, 0, 30)],
  ["2027-01-05", new Date(2027, 0, 5)],
  ["2027-01-05 18:00", new Date(2027, 0, 5, 18)],
  ["2027-01-05T18:00:00Z", new Date(Date.UTC(2027, 0, 5, 18))],
  ["99999999999999w", new Date(0)],
])("%s", (text, expected) => {
  expect(parseSince(text, now)).toBe(expected.toISOString());
});

test.each(["", "12", "5ms", "-1h", "2027-02-30", "01/02/2027", "soon"])("refuses %j", (text) => {
  expect(() => parseSince(text, now)).toThrow("--since cannot read");
});

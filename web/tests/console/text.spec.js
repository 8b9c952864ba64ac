/** The parts that need no browser: reading what is typed, and the phrase tables. */

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { en } from "../../public/console/lang/en.js";
import { zh } from "../../public/console/lang/zh.js";
import { keyIn, wholeNumberIn, wholeNumbersIn } from "../../public/console/typed.js";

test("numbers and keys are read as people type them, and never guessed at", () => {
  for (const text of [
    "1500",
    " 1,500 ",
    "１５００",
    "１，５００",
    "1 500",
    "1\u202f500",
    "+1500",
    "\u200e1500",
  ]) {
    expect(wholeNumberIn(text), text).toBe(1500);
  }
  for (const text of ["1.500", "1,5", "15 00", "1e3", "0x10", "1万", "-", "9".repeat(20)]) {
    expect(wholeNumberIn(text), text).toBeUndefined();
  }
  for (const text of ["10, 50, 1,000", "10,50,1000", "１０、５０、１０００", "10 50 1000,"]) {
    expect(wholeNumbersIn(text), text).toEqual([10, 50, 1000]);
  }
  for (const text of ["crk_a-b\n", '"crk_a-b"', "Bearer crk_a-b", "Key: crk_a-b"])
    expect(keyIn(text), text).toBe("crk_a-b");
});

test("both languages have the same phrases, with the same placeholders", () => {
  const shape = (phrases) =>
    Object.entries(phrases).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  expect(shape(zh)).toEqual(shape(en));
});

test("every value that the API lists has a name", () => {
  const { schemas } = JSON.parse(
    readFileSync(new URL("../../../openapi/openapi.json", import.meta.url)),
  ).components;
  const groups = {
    AdminActionKind: "action",
    Assurance: "who",
    CancelReason: "cancel_reason",
    DeliveryStatus: "delivery_status",
    FeedType: "event",
    HintPolicy: "hints",
    ReportCategory: "category",
    ReportStatus: "report_status",
    Scope: "scope",
    SessionStatus: "game_status",
    Unranked: "not_ranked",
    WebhookStatus: "webhook_status",
    WordKind: "word_kind",
  };
  const keys = Object.entries(groups).flatMap(([schema, group]) =>
    schemas[schema]["x-extensible-enum"].map((value) => `${group}.${value}`),
  );
  expect(keys.filter((key) => !(key in en))).toEqual([]);
});

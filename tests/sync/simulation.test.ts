import { expect, test } from "vitest";
import { simulate } from "./simulation";

// For the long run: SCHEDULES=10000 npx vitest run tests/sync/simulation
const schedules = Number(process.env.SCHEDULES ?? 30);

test(`three replicas converge and keep every version, in ${schedules} schedules`, { timeout: 0 }, async () => {
  const totals = await simulate(schedules, Number(process.env.SEED ?? 1));
  if (process.env.SCHEDULES) console.log(totals);
  for (const count of Object.values(totals)) expect(count).toBeGreaterThan(0);
});

// A plan is a list of waves. The faults of a wave are of one kind, and come together.
import type { RouteName } from '@parapet/contracts';
import { REPLICAS, type Part } from './cluster';
import * as faults from './faults';
import type { Fault } from './faults';

/** Replacements start side by side, which is what makes a hundred faults affordable. */
const KILLS_IN_A_WAVE = 3;

const TO_SERVERS = [
  faults.restartPostgres,
  faults.crashPostgres,
  faults.killNats,
  faults.wipeNats,
  faults.restartRedis,
  faults.wipeRedis,
];
const MID_WORK = [faults.killDuringImport, faults.killDuringReport, faults.killDuringClose];

const alone = (some: Fault[]): Fault[][] => some.map((fault) => [fault]);
const times = (count: number, waves: () => Fault[][]): Fault[][] => Array.from({ length: count }, waves).flat();

function shuffled<Item>(items: Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);
}

function killEach(parts: Part[], command: Part['command'], random: () => number): Fault[][] {
  const kills = shuffled(
    parts.filter((part) => part.command === command),
    random,
  ).map(faults.kill);
  const waves: Fault[][] = [];
  while (kills.length) waves.push(kills.splice(0, KILLS_IN_A_WAVE));
  return waves;
}

export function longPlan(parts: Part[], routes: RouteName[], seed: number): Fault[][] {
  const random = faults.seededRandom(seed);
  return shuffled(
    [
      ...times(5, () => [
        ...killEach(parts, 'serve', random),
        ...killEach(parts, 'work', random),
        ...alone(TO_SERVERS),
      ]),
      ...times(2, () => alone(MID_WORK)),
      ...alone([faults.loseReplies(routes), faults.rollingRestart(REPLICAS), faults.killEverything]),
    ],
    random,
  );
}

/** The faults that leave a lease to run out come first, so that the wait overlaps the rest. */
export function shortPlan(parts: Part[], routes: RouteName[], seed: number): Fault[][] {
  const random = faults.seededRandom(seed);
  const outages = alone([faults.crashPostgres, faults.wipeNats, faults.wipeRedis]);
  return [
    ...alone([faults.loseReplies(routes), faults.killDuringImport, faults.killEverything]),
    ...shuffled([...outages, ...killEach(parts, 'serve', random)], random),
    [faults.rollingRestart(1)],
  ];
}

// npm run drill [-- --seed 7 --minutes 3 --short]
import { parseArgs } from 'node:util';
import { stopRequested } from '../services/host/src/processes/stop-requested';
import { COMBINED, SPLIT } from './cluster';
import { Drill } from './drill';
import { longPlan, shortPlan } from './plans';
import { inSeconds, reportOf } from './report';

function wholeNumber(flag: string, text: string): number {
  if (!/^\d+$/.test(text)) throw new Error(`--${flag} is "${text}": give a whole number.`);
  return Number(text);
}

async function main(): Promise<boolean> {
  const { values } = parseArgs({
    options: { seed: { type: 'string', default: '1' }, minutes: { type: 'string' }, short: { type: 'boolean' } },
  });
  const seed = wholeNumber('seed', values.seed);
  const lastFaultAt = values.minutes === undefined ? Infinity : wholeNumber('minutes', values.minutes) * 60_000;
  const [parts, plan] = values.short ? [COMBINED, shortPlan] : [SPLIT, longPlan];
  const drill = new Drill(parts, seed);
  const say = (line: string): void => console.log(`${inSeconds(performance.now()).padStart(8)}  ${line}`);

  async function run(): Promise<boolean> {
    say(`Starting two replicas of ${parts.length} parts, with seed ${seed}`);
    await drill.start();
    say('The first journey has run undisturbed');
    const waves = plan(parts, drill.routes, seed);
    const told = new Set<string>();
    let injected = 0;
    for (const wave of waves) {
      if (performance.now() > lastFaultAt) break;
      const { ms, failures } = await drill.inject(wave);
      const targets = wave.flatMap(({ target }) => target ?? []).join(', ');
      const name = `${(injected += wave.length)}/${waves.flat().length} ${wave[0]?.kind}${targets && ` (${targets})`}`;
      say(`${name}: back after ${inSeconds(ms)}, failed attempts: ${failures}`);
      for (const problem of drill.problems.filter((one) => !told.has(one))) {
        told.add(problem);
        say(problem);
      }
    }
    say('Letting the journeys end');
    await drill.settle();
    say('Checking');
    const verdict = await drill.check();
    say(`Done\n\n${reportOf(drill, verdict)}`);
    return verdict.problems.length === 0;
  }

  let hasPassed = false;
  try {
    hasPassed = await Promise.race([run(), stopRequested().then(() => Promise.reject(new Error('Interrupted.')))]);
    return hasPassed;
  } catch (error) {
    for (const problem of drill.problems) console.error(problem);
    throw error;
  } finally {
    await drill.stop({ keepFolder: !hasPassed });
    if (!hasPassed) console.error(`The data and logs are in ${drill.cluster.folder}.`);
  }
}

main().then(
  (hasPassed) => process.exit(hasPassed ? 0 : 1),
  (error: Error) => {
    console.error(error.message);
    process.exit(1);
  },
);

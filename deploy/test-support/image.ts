// Follows deploy/Dockerfile without a container engine: each stage is a folder, and its commands run on this machine.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { condaProgram, testProgram } from '../../libs/testing/src/programs';
import { ROOT } from './manual';

const DOCKERFILE = readFileSync(join(ROOT, 'deploy/Dockerfile'), 'utf8');
const STEPS = [...DOCKERFILE.matchAll(/^([A-Z]+) (.*)$/gm)].map(([, verb, rest]) => ({ verb, rest }));
const wordsOf = (wanted: string) => STEPS.filter(({ verb }) => verb === wanted).map(({ rest }) => rest);

/** What the image tells a container engine. */
export const IMAGE = {
  env: Object.fromEntries(wordsOf('ENV').flatMap((pairs) => pairs.split(' ').map((pair) => pair.split('=')))),
  entrypoint: JSON.parse(wordsOf('ENTRYPOINT')[0]),
  user: Number(wordsOf('USER')[0].split(':')[0]),
  nodeMajor: /NODE_IMAGE=node:(\d+)/.exec(DOCKERFILE)[1],
};

export async function folderOfNode() {
  const { nodeMajor } = IMAGE;
  return dirname(await condaProgram('node', `nodejs=${nodeMajor}`, ['--version'], `v${nodeMajor}.`));
}

/** .dockerignore leaves out everything, then lets these back in. */
function buildContext() {
  return [...readFileSync(join(ROOT, '.dockerignore'), 'utf8').matchAll(/^!(.+)$/gm)].map(([, path]) => path);
}

function copy(words: string[], workdir: string, stages: string) {
  const from = /^--from=(.+)/.exec(words[0])?.[1];
  const [sources, target] = [words.slice(from ? 1 : 0, -1), words.at(-1)];
  for (const source of sources[0] === '.' ? buildContext() : sources) {
    if (!from && !buildContext().includes(source)) throw new Error(`.dockerignore leaves out ${source}.`);
    const destination = join(workdir, target, target.startsWith('.') ? basename(source) : '');
    cpSync(join(from ? join(stages, from) : ROOT, source), destination, { recursive: true, verbatimSymlinks: true });
  }
}

async function run(command: string, root: string, workdir: string) {
  const debianPackage = /apt-get install (?:-\S+ )*(\S+)/.exec(command)?.[1];
  if (debianPackage) {
    return symlinkSync(await testProgram([debianPackage], debianPackage), join(root, 'usr/local/bin', debianPackage));
  }
  const env = { ...process.env, PATH: `${await folderOfNode()}:${process.env.PATH}` };
  execFileSync('sh', ['-ec', command.replaceAll(' /', ` ${root}/`)], { cwd: workdir, env, stdio: 'inherit' });
}

/** Leaves the last stage in `root`. */
export async function buildImage(root: string) {
  const stages = `${root}-stages`;
  let [stage, workdir] = [root, root];
  for (const { verb, rest } of STEPS) {
    const words = rest.split(' ');
    if (verb === 'FROM') {
      stage = workdir = words[1] === 'AS' ? join(stages, words[2]) : root;
      mkdirSync(join(stage, 'usr/local/bin'), { recursive: true });
    } else if (verb === 'WORKDIR') mkdirSync((workdir = join(stage, rest)), { recursive: true });
    else if (verb === 'COPY') copy(words, workdir, stages);
    else if (verb === 'RUN') await run(rest, stage, workdir);
    else if (!/^(ARG|LABEL|ENV|USER|EXPOSE|ENTRYPOINT|CMD)$/.test(verb)) throw new Error(`Cannot follow ${verb}.`);
  }
  rmSync(stages, { recursive: true });
}

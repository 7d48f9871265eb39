import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { cacheDir, isRoot } from '../installation/folders';
import { messageOf, say } from '../output';
import { execute } from './execute';
import { installCondaPackage, installDebianPackages, unpackDebianPackages } from './fetch';
import { isExecutable, onPath, pathFolders } from './locate';

export interface ProgramRecipe {
  title: string;
  /** The names that the program goes by, the preferred first. */
  binaries: [string, ...string[]];
  /** Where Debian puts it, under a root folder. */
  debianFolders(root: string): string[];
  /** Packages that work when merely unpacked. */
  unpack?: string[];
  /** Packages that have to be installed, which takes root. */
  install?: string[];
  conda?: string;
  /** What makes it print its version, unless that is `--version`. */
  versionArgs?: string[];
  /** Judges the version that it prints. */
  accepts?(version: string): boolean;
  remedy: string;
}

export interface Program {
  path: string;
  env: NodeJS.ProcessEnv;
}

const unpackedRoot = (recipe: ProgramRecipe): string => join(cacheDir(), 'debian', recipe.binaries[0]);
const condaRoot = (recipe: ProgramRecipe): string => join(cacheDir(), 'conda', recipe.binaries[0]);

function libraryPath(root: string): string {
  const folder = join(root, 'usr/lib');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.map((name) => join(folder, name)).join(':');
}

function candidates(recipe: ProgramRecipe): Program[] {
  const within = (folders: string[], env: NodeJS.ProcessEnv = {}): Program[] =>
    folders
      .flatMap((folder) => recipe.binaries.map((name) => join(folder, name)))
      .filter(isExecutable)
      .map((path) => ({ path, env: { PATH: process.env.PATH, LC_ALL: 'C', ...env } }));
  return [
    ...within([...pathFolders(), ...recipe.debianFolders('/')], { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH }),
    ...within(recipe.debianFolders(unpackedRoot(recipe)), { LD_LIBRARY_PATH: libraryPath(unpackedRoot(recipe)) }),
    ...within([join(condaRoot(recipe), 'bin')]),
  ];
}

async function findWorking(recipe: ProgramRecipe): Promise<Program | undefined> {
  for (const program of candidates(recipe)) {
    const version = await execute(program.path, recipe.versionArgs ?? ['--version'], { env: program.env }).catch(
      () => undefined,
    );
    if (version !== undefined && (recipe.accepts?.(version) ?? true)) return program;
  }
  return undefined;
}

function sources(recipe: ProgramRecipe): { title: string; fetch(): Promise<void> }[] {
  const { unpack, install, conda } = recipe;
  const apt = onPath('apt-get');
  return [
    apt && unpack && { title: "Debian's packages", fetch: () => unpackDebianPackages(unpack, unpackedRoot(recipe)) },
    apt && install && isRoot() && { title: 'apt-get install', fetch: () => installDebianPackages(install) },
    conda &&
      onPath('micromamba') && { title: 'conda-forge', fetch: () => installCondaPackage(conda, condaRoot(recipe)) },
  ].filter((source) => !!source);
}

/** Finds a program on this machine, or else fetches it. */
export async function obtain(recipe: ProgramRecipe): Promise<Program> {
  let program = await findWorking(recipe);
  for (const source of sources(recipe)) {
    if (program) break;
    say(`Fetching ${recipe.title} (${source.title})…`);
    await source.fetch().catch((error: unknown) => say(`  That failed: ${messageOf(error)}`));
    program = await findWorking(recipe);
  }
  if (!program) throw new Error(`${recipe.title} is not installed and could not be fetched: ${recipe.remedy}.`);
  return program;
}

/** Another program from the same package. */
export function beside(program: Program, name: string): string {
  return join(realpathSync(program.path), '..', name);
}

// The installed packages of Python and Node that a traced run had within reach, and those that it used.
import { createHash } from 'node:crypto';
import { readFileSync, type Stats, statSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { addTo, cached, unique } from '../../../model/collections.ts';
import { orNothing } from '../../../model/errors.ts';
import { entriesOf, isInside } from '../outside.ts';
import type { Trace, Use } from '../../trace.ts';
import { packageName } from './requirements.ts';

export interface Package {
  name: string;
  version: string;
  /** The names of the packages that it brings along. */
  needs: string[];
  installedAt: number;
  /** How it was installed from the work tree, if it was. */
  origin?: 'copy' | 'link';
  /** For Python: whether the file is as the install wrote it. */
  isIntact?(file: string): boolean;
}

const NODE_PACKAGE = /^.*\/node_modules\/(?:@[^/]+\/)?[^/.][^/]*(?=\/|$)/;
const PYTHON_METADATA = /\.(?:dist|egg)-info$/;
/** Installers and runners read these of every package, whether or not they use it. */
const DESCRIPTION = /\/(?:entry_points\.txt|package\.json)$/;

const textOf = (...parts: string[]): string => orNothing(() => readFileSync(path.join(...parts), 'utf8')) ?? '';
const statOf = (file: string): Stats | undefined => orNothing(() => statSync(file));
/** An installer makes the folder anew. A file's time would not do, because our own links change it. */
const birthOf = (folder: string): number => statOf(folder)?.birthtimeMs || (statOf(folder)?.mtimeMs ?? 0);

function nodePackageAt(folder: string): Package | undefined {
  const manifest = orNothing(() => JSON.parse(textOf(folder, 'package.json')) as Record<string, unknown> | null);
  if (!manifest) return undefined;
  const lists = [manifest.dependencies, manifest.optionalDependencies, manifest.peerDependencies];
  return {
    // The folder has the name by which a list asks for it.
    name: packageName(folder.replace(/^.*\/node_modules\//, '')),
    version: String(manifest.version),
    needs: lists.flatMap((list) => Object.keys(list ?? {})).map(packageName),
    installedAt: birthOf(folder),
  };
}

/** An old kind of install keeps no record, and a compiled file is listed without a hash. */
function isAsRecorded(file: string, folder: string): boolean {
  const [record, name] = [textOf(folder, 'RECORD'), path.relative(path.dirname(folder), file)];
  const hash = orNothing(() => createHash('sha256').update(readFileSync(file)).digest('base64url'));
  return record === '' || [`${name},,`, `sha256=${hash}`].some((text) => record.includes(text));
}

/** `folder` is the one with its metadata. It `owns` its modules, its folders and its programs. */
function pythonPackageAt(folder: string, top: string): { installed: Package; owns: string[] } {
  const metadata = textOf(folder, 'METADATA') || textOf(folder, 'PKG-INFO');
  const field = (name: string): string[] =>
    [...metadata.matchAll(new RegExp(`^${name}: *([\\w.+!-]+)`, 'gm'))].map(([, value = '']) => value);
  const source = textOf(folder, 'direct_url.json');
  const origin = /"editable": ?true/.test(source) ? 'link' : 'copy';
  const files = textOf(folder, 'RECORD').match(/^[^,\n]+/gm) ?? [];
  const modules = (textOf(folder, 'top_level.txt').match(/\S+/g) ?? []).flatMap((name) => [name, `${name}.py`]);
  const tops = files.map((file) => (file.startsWith('..') ? file : file.replace(/\/.*/, '')));
  return {
    installed: {
      name: packageName(field('Name')[0] ?? ''),
      version: field('Version')[0] ?? '',
      needs: [...field('Requires-Dist'), ...(textOf(folder, 'requires.txt').match(/^[\w.-]+/gm) ?? [])].map(
        packageName,
      ),
      installedAt: birthOf(folder),
      origin: source.includes(pathToFileURL(top).href) ? origin : undefined,
      isIntact: (file) => isAsRecorded(file, folder),
    },
    owns: unique([...tops, ...modules])
      .filter((name) => name !== '__pycache__')
      .map((name) => path.resolve(folder, '..', name)),
  };
}

export class Packages {
  /** Each with the last time at which one of the files that the run used was written. */
  readonly used = new Map<Package, number>();
  readonly #owners = new Map<string, Package[]>();
  readonly #byName = new Map<string, Package[]>();
  readonly #ofNode = new Map<string, Package[]>();
  /** The `node_modules` folders of the work tree in which the run looked. */
  readonly #nodeFolders = new Set<string>();

  constructor(
    { files }: Trace,
    private readonly top: string,
  ) {
    // Python lists each folder of its search path.
    for (const [folder, use] of files) if (use === 'listed') this.#addPythonPackagesIn(folder);
    for (const [file, use] of files) {
      if (isInside(file, top) && file.includes('/node_modules/'))
        this.#nodeFolders.add(file.replace(/(?<=\/node_modules)\/.*/, ''));
      for (const owner of isUse(file, use) ? this.ownersOf(file) : []) {
        const writtenAt = file.endsWith('.pyc') ? 0 : (statOf(file)?.mtimeMs ?? 0);
        this.used.set(owner, Math.max(this.used.get(owner) ?? 0, writtenAt));
      }
    }
  }

  ownersOf(file: string): Package[] {
    const folder = isInside(file, this.top) ? NODE_PACKAGE.exec(file)?.[0] : undefined;
    if (folder) return this.#nodePackage(folder);
    for (let above = file; above !== path.dirname(above); above = path.dirname(above)) {
      const owners = this.#owners.get(above);
      if (owners) return owners;
    }
    return [];
  }

  named(name: string): Package[] {
    for (const folder of this.#nodeFolders) this.#addNodePackagesIn(folder);
    this.#nodeFolders.clear();
    return this.#byName.get(name) ?? [];
  }

  #nodePackage(folder: string): Package[] {
    return cached(this.#ofNode, folder, () => {
      const found = nodePackageAt(folder);
      if (found) addTo(this.#byName, found.name, found);
      return found ? [found] : [];
    });
  }

  #addNodePackagesIn(folder: string): void {
    for (const { name } of entriesOf(folder))
      if (name.startsWith('@')) this.#addNodePackagesIn(path.join(folder, name));
      else this.#nodePackage(path.join(folder, name));
  }

  #addPythonPackagesIn(folder: string): void {
    for (const { name } of entriesOf(folder).filter((entry) => PYTHON_METADATA.test(entry.name))) {
      const { installed, owns } = pythonPackageAt(path.join(folder, name), this.top);
      addTo(this.#byName, installed.name, installed);
      for (const file of owns) addTo(this.#owners, file, installed);
    }
  }
}

/** Python only looks at a source whose compiled form it has. */
const isUse = (file: string, use: Use): boolean =>
  !DESCRIPTION.test(file) && (use === 'read' || (use === 'seen' && file.endsWith('.py')));

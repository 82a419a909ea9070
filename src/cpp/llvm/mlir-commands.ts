// Stand-ins for MLIR's commands, for a project that builds against an MLIR outside its repository.
import { inBinaryDir, wordsOf } from '../cmake/commands/arguments.ts';
import type { Evaluation, Handler, Handlers } from '../cmake/commands/evaluation.ts';
import { ignore } from '../cmake/commands/no-effect.ts';
import { findPackage } from '../cmake/commands/packages.ts';
import type { Draft } from '../cmake/graph/drafts.ts';
import type { Command } from '../cmake/language/parser.ts';
import { type Argument, FROM_MACHINE, type Item } from '../cmake/language/value.ts';
import { declare } from './core-commands.ts';

const UMBRELLAS = ['mlir-headers', 'mlir-generic-headers', 'mlir-doc'];
const KINDS = ['dialect', 'conversion', 'extension', 'translation'];

function umbrella(cmake: Evaluation, name: string): Draft {
  const target = cmake.model.addTarget(name, 'custom');
  target.guards = [];
  return target;
}

/** The list begins with MLIR's own libraries, whose names are not known. */
function addToList(cmake: Evaluation, kind: string, ...libraries: Item[]): void {
  const property = `MLIR_${kind.toUpperCase()}_LIBS`;
  const before = cmake.properties.get(`GLOBAL ${property}`) ?? [{ text: FROM_MACHINE + property }];
  cmake.spend(before.length);
  cmake.properties.set(`GLOBAL ${property}`, [...before, ...libraries]);
}

const addLibrary =
  (kind?: string): Handler =>
  (cmake, args, command) => {
    const [name] = args;
    if (!name) return;
    const waitsFor = kind && KINDS.includes(kind) ? ['mlir-generic-headers', 'mlir-headers'] : ['mlir-generic-headers'];
    for (const each of waitsFor) umbrella(cmake, each);
    const implied = ['DEPENDS', ...waitsFor, 'LINK_COMPONENTS', 'Support', 'OBJECT'];
    declare('library', ...implied)(cmake, args, command);
    for (const list of kind ? [kind, 'all'] : ['all']) addToList(cmake, list, name);
  };

/** Runs TableGen on `definitions` once for each row, which is an output and its flags, and makes a target of them. */
function generate(cmake: Evaluation, command: Command, definitions: Argument, rows: string[][], target: string): void {
  // MLIR's own commands are functions, so the variables set here do not outlive them.
  cmake.inNewScope(() => {
    const inWords = (words: string[]): Argument[] => words.map((text) => ({ text, origin: definitions.origin }));
    cmake.set('LLVM_TARGET_DEFINITIONS', `${definitions.text}.td`);
    for (const row of rows) cmake.call('tablegen', inWords(['MLIR', ...row]), command);
    cmake.call('add_public_tablegen_target', inWords([target]), command);
  });
}

const addInterface =
  (generator: string): Handler =>
  (cmake, [name], command) => {
    if (!name) return;
    const rows = [
      [`${name.text}.h.inc`, `-gen-${generator}-interface-decls`],
      [`${name.text}.cpp.inc`, `-gen-${generator}-interface-defs`],
    ];
    generate(cmake, command, name, rows, `MLIR${name.text}IncGen`);
    umbrella(cmake, 'mlir-generic-headers').dependencies.push({ text: `MLIR${name.text}IncGen`, origin: name.origin });
  };

const addTableGenTarget =
  (to: string): Handler =>
  (cmake, args, command) => {
    cmake.call('add_public_tablegen_target', args, command);
    umbrella(cmake, to).dependencies.push(...args.slice(0, 1));
  };

export const mlirCommands: Handlers = {
  find_package(cmake, args, command) {
    findPackage(cmake, args, command);
    if (args[0]?.text !== 'MLIR') return;
    for (const name of UMBRELLAS) umbrella(cmake, name);
    for (const kind of [...KINDS, 'all']) addToList(cmake, kind);
  },

  add_mlir_library: addLibrary(),
  add_mlir_public_c_api_library: addLibrary('public_c_api'),
  ...Object.fromEntries(KINDS.map((kind) => [`add_mlir_${kind}_library`, addLibrary(kind)])),

  add_mlir_dialect(cmake, [name, namespace], command) {
    if (!name) return;
    const dialect = `-dialect=${namespace?.text}`;
    const rows = [
      ['', 'op'],
      ['Types', 'typedef', `-typedefs${dialect}`],
      ['Dialect', 'dialect', dialect],
    ].flatMap(([suffix, generator, ...flags]) => [
      [`${name.text}${suffix}.h.inc`, `-gen-${generator}-decls`, ...flags],
      [`${name.text}${suffix}.cpp.inc`, `-gen-${generator}-defs`, ...flags],
    ]);
    generate(cmake, command, name, rows, `MLIR${name.text}IncGen`);
    umbrella(cmake, 'mlir-headers').dependencies.push({ text: `MLIR${name.text}IncGen`, origin: name.origin });
  },
  add_mlir_interface: addInterface('op'),
  add_mlir_type_interface: addInterface('type'),
  add_mlir_dialect_tablegen_target: addTableGenTarget('mlir-headers'),
  add_mlir_generic_tablegen_target: addTableGenTarget('mlir-generic-headers'),

  add_mlir_doc(cmake, [name, ...args], command) {
    // The order of the other arguments has changed between versions of MLIR.
    const flags = wordsOf(args).filter((word) => word.startsWith('-'));
    const output = args.find(({ text }) => !flags.includes(text))?.text;
    if (!name || !output) return;
    generate(cmake, command, name, [[inBinaryDir(cmake, `${output}.md`), ...flags]], `${output}DocGen`);
    umbrella(cmake, 'mlir-doc').dependencies.push({ text: `${output}DocGen` });
  },

  add_mlir_library_install: ignore,
  mlir_check_link_libraries: ignore,
  mlir_check_all_link_libraries: ignore,
};

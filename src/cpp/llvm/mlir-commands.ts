// Stand-ins for MLIR's commands, for a project that builds against an MLIR outside its repository.
import { argumentsOf, inBinaryDir, names, wordsOf } from '../cmake/commands/arguments.ts';
import { type Evaluation, handledBy, type Handler, type Handlers, ignore } from '../cmake/commands/evaluation.ts';
import { findPackage } from '../cmake/commands/external.ts';
import type { Draft } from '../cmake/graph/builder.ts';
import type { Command } from '../cmake/language/parser.ts';
import { FROM_MACHINE } from '../cmake/language/unknown.ts';
import type { Argument, Item } from '../cmake/language/value.ts';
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

const addTableGenTarget =
  (to: string): Handler =>
  (cmake, args, command) => {
    cmake.call('add_public_tablegen_target', args, command);
    umbrella(cmake, to).dependencies.push(...args.slice(0, 1));
  };

/** One run of TableGen: its output, and then its flags. */
type Run = string[];

const declarationsAndDefinitions = (stem: string, generator: string, ...flags: string[]): Run[] => [
  [`${stem}.h.inc`, `-gen-${generator}-decls`, ...flags],
  [`${stem}.cpp.inc`, `-gen-${generator}-defs`, ...flags],
];

/** Runs TableGen on the file of a name, and makes a target of those runs that an umbrella target waits for. */
function generate(cmake: Evaluation, name: Argument, runs: Run[], to: string, target = `MLIR${name.text}IncGen`): void {
  const command = cmake.stack.at(-1) as Command;
  // MLIR's own commands are functions, so the variables set here do not outlive them.
  cmake.inNewScope(() => {
    cmake.set('LLVM_TARGET_DEFINITIONS', `${name.text}.td`);
    for (const run of runs) cmake.call('tablegen', argumentsOf(['MLIR', ...run], name.origin), command);
    addTableGenTarget(to)(cmake, argumentsOf([target], name.origin), command);
  });
}

const addInterface =
  (generator: string): Handler =>
  (cmake, [name]) =>
    name && generate(cmake, name, declarationsAndDefinitions(name.text, generator), 'mlir-generic-headers');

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

  add_mlir_dialect(cmake, [name, namespace]) {
    if (!name) return;
    const dialect = `-dialect=${namespace?.text}`;
    const runs = [
      ...declarationsAndDefinitions(name.text, 'op'),
      ...declarationsAndDefinitions(`${name.text}Types`, 'typedef', `-typedefs${dialect}`),
      ...declarationsAndDefinitions(`${name.text}Dialect`, 'dialect', dialect),
    ];
    generate(cmake, name, runs, 'mlir-headers');
  },
  add_mlir_interface: addInterface('op-interface'),
  add_mlir_type_interface: addInterface('type-interface'),
  add_mlir_dialect_tablegen_target: addTableGenTarget('mlir-headers'),
  add_mlir_generic_tablegen_target: addTableGenTarget('mlir-generic-headers'),

  add_mlir_doc(cmake, [name, ...args]) {
    // The order of the other arguments has changed between versions of MLIR.
    const flags = wordsOf(args).filter((word) => word.startsWith('-'));
    const output = args.find(({ text }) => !flags.includes(text))?.text;
    if (!name || !output) return;
    generate(cmake, name, [[inBinaryDir(cmake, `${output}.md`), ...flags]], 'mlir-doc', `${output}DocGen`);
  },

  ...handledBy(ignore, names('add_mlir_library_install mlir_check_link_libraries mlir_check_all_link_libraries')),
};

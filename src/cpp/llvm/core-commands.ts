// The commands that every LLVM target is declared through, used in place of the repository's own.
import { firstOf } from '../../model/collections.ts';
import { argumentsOf, inBinaryDir, inSourceDir, names, parseKeywords, wordsOf } from '../cmake/commands/arguments.ts';
import { type Evaluation, handledBy, type Handler, type Handlers, ignore } from '../cmake/commands/evaluation.ts';
import { withVisibility } from '../cmake/commands/targets.ts';
import { configureFile } from '../cmake/commands/written-files.ts';
import type { Draft } from '../cmake/graph/builder.ts';
import type { Visibility } from '../cmake/graph/model.ts';
import { truthOf } from '../cmake/language/truth.ts';
import { FROM_MACHINE } from '../cmake/language/unknown.ts';
import { type Item, nonEmpty, textOf, type Value, valueOf } from '../cmake/language/value.ts';
import { componentResolver, groupKey, renameKey } from './components.ts';

const KEYWORDS = {
  flags: names(`MODULE SHARED STATIC OBJECT DISABLE_LLVM_LINK_LLVM_DYLIB SONAME NO_INSTALL_RPATH COMPONENT_LIB
    BUILDTREE_ONLY INSTALL_WITH_TOOLCHAIN NO_EXPORT PARTIAL_SOURCES_INTENDED IGNORE_EXTERNALIZE_DEBUGINFO
    SUPPORT_PLUGINS EXPORT_SYMBOLS GENERATE_DRIVER EXCLUDE_FROM_LIBMLIR DISABLE_INSTALL ENABLE_AGGREGATION PLUGIN
    DISABLE_PCH_REUSE`),
  single: names('OUTPUT_NAME PLUGIN_TOOL ENTITLEMENTS BUNDLE_PATH COMPONENT_NAME ADD_TO_COMPONENT DUMMY_MAIN'),
  multiple: names(`ADDITIONAL_HEADERS ADDITIONAL_HEADER_DIRS DEPENDS LINK_COMPONENTS LINK_LIBS OBJLIBS CLANG_LIBS
    MLIR_LIBS MLIR_DEPS PRECOMPILE_HEADERS`),
};

const LIT_KEYWORDS = {
  flags: ['EXCLUDE_FROM_CHECK_ALL'],
  single: ['FOLDER', 'BINARY_DIR'],
  multiple: names('PARAMS DEPENDS ARGS SKIP MAIN_CONFIG PATHS OUTPUT_MAPPING'),
};

const COMPILE_VARIABLES = names(`LLVM_REQUIRES_EH LLVM_REQUIRES_RTTI LLVM_COMPILE_FLAGS LLVM_COMPILE_DEFINITIONS
  LLVM_EXPORTED_SYMBOL_FILE LLVM_NO_DEAD_STRIP`);

const INERT_COMMANDS = names(`llvmbuildresolvecomponentslink llvmbuildgeneratecfragment llvm_check_source_file_list
  add_llvm_install_targets llvm_install_symlink llvm_distribution_add_targets get_target_export_arg add_lit_testsuites`);

export const BACKENDS = 'llvm-backends';

/** For the variables through which a project talks to LLVM's commands. An installed LLVM sets none of them. */
const own = (cmake: Evaluation, name: string): Value =>
  (cmake.scope.get(name) ?? cmake.cache.get(name)) ? (cmake.get(name) ?? []) : [];

const isOn = (cmake: Evaluation, name: string): boolean => truthOf(cmake.get(name)) === true;

function linkComponents(cmake: Evaluation, target: Draft, components: readonly Item[], visibility: Visibility): void {
  // Kept for the end of the run, when the scope that holds them is gone.
  const native = { text: cmake.text('LLVM_NATIVE_ARCH') };
  cmake.properties.restore(BACKENDS, [native, ...(cmake.get('LLVM_TARGETS_TO_BUILD') ?? [])]);
  for (const component of components) cmake.model.addLink(target, component, visibility, true);
}

export const declare =
  (kind: 'library' | 'executable', ...implied: string[]): Handler =>
  (cmake, [name, ...args]) => {
    if (!name) return;
    const { model } = cmake;
    const { values, rest, after } = parseKeywords([...argumentsOf(implied), ...nonEmpty(args)], KEYWORDS);
    const isShared = values.has('SHARED') || (isOn(cmake, 'BUILD_SHARED_LIBS') && !values.has('STATIC'));
    const type = kind === 'executable' ? kind : values.has('MODULE') ? 'module' : isShared ? 'shared' : 'static';
    const target = model.addTarget(name.text, type);
    // CMake compiles some of LLVM's targets in an object library of this name.
    model.addAlias(`obj.${name.text}`, name.text, true);
    if (values.has('SHARED') && values.has('STATIC')) model.addAlias(`${name.text}_static`, name.text);
    model.addSources(target, [...rest, ...after('OBJLIBS', 'DUMMY_MAIN')], 'private');
    target.dependencies.push(...after('DEPENDS', 'MLIR_DEPS'), ...own(cmake, 'LLVM_COMMON_DEPENDS'));
    for (const output of after('OUTPUT_NAME')) target.properties.set('OUTPUT_NAME', output.text);
    const settings = argumentsOf(COMPILE_VARIABLES.map((variable) => cmake.text(variable)));
    model.noteEffect([...settings, ...after(...KEYWORDS.flags)], target);

    const visibility = type === 'static' ? 'public' : 'private';
    for (const [item, given] of withVisibility(after('LINK_LIBS', 'CLANG_LIBS', 'MLIR_LIBS'), visibility))
      model.addLink(target, item, given);
    const isComponent = values.has('COMPONENT_LIB');
    if (!isComponent && isOn(cmake, 'LLVM_LINK_LLVM_DYLIB') && !values.has('DISABLE_LLVM_LINK_LLVM_DYLIB'))
      model.addLink(target, { text: 'LLVM' }, visibility);
    else {
      const components = [...after('LINK_COMPONENTS'), ...nonEmpty(own(cmake, 'LLVM_LINK_COMPONENTS'))];
      linkComponents(cmake, target, components, visibility);
    }

    const append = (key: string, text: string): void =>
      cmake.properties.restore(key, [...(cmake.properties.get(key) ?? []), { text }]);
    const component = name.text.replace(/^LLVM/, '');
    if (isComponent) append('GLOBAL LLVM_COMPONENT_LIBS', name.text);
    for (const other of after('COMPONENT_NAME')) cmake.properties.restore(renameKey(other.text), valueOf(component));
    for (const group of after('ADD_TO_COMPONENT')) append(groupKey(group.text), component);
  };

/** The target that `add_tablegen` made a project's generator. */
function generatorOf(cmake: Evaluation, project: string): string | undefined {
  const named = ['_EXE', '_TARGET', ''].flatMap((suffix) => cmake.get(`${project}_TABLEGEN${suffix}`) ?? []);
  return firstOf(named, ({ text }) => {
    const target = cmake.model.find(text.replace(/^\$<TARGET_FILE:(.*)>$/, '$1'));
    return target?.type === 'executable' ? target.name : undefined;
  });
}

export const overrides: Handlers = {
  llvm_add_library: declare('library'),
  add_llvm_library: declare('library'),
  add_llvm_component_library: declare('library', 'COMPONENT_LIB'),
  add_llvm_executable: declare('executable'),

  add_llvm_component_group(cmake, [name, ...args]) {
    if (!name) return;
    cmake.model.addTarget(name.text, 'custom');
    cmake.properties.restore(groupKey(name.text), parseKeywords(args, KEYWORDS).after('LINK_COMPONENTS'));
  },

  llvm_config(cmake, [name, ...args]) {
    const target = cmake.model.find(name?.text ?? '');
    if (!target) return;
    const visibility = target.type === 'static' ? 'interface' : 'private';
    if (args[0]?.text === 'USE_SHARED') cmake.model.addLink(target, { text: 'LLVM' }, visibility);
    else linkComponents(cmake, target, nonEmpty(args), visibility);
  },

  llvm_map_components_to_libnames(cmake, [output, ...components]) {
    const resolve = componentResolver(cmake, cmake.get('LLVM_TARGETS_TO_BUILD') ?? [], cmake.text('LLVM_NATIVE_ARCH'));
    if (output) cmake.set(output.text, nonEmpty(components).flatMap(resolve));
  },

  tablegen(cmake, [project, output, ...args]) {
    if (!output) return;
    const path = inBinaryDir(cmake, output.text);
    const definitions = own(cmake, 'LLVM_TARGET_DEFINITIONS').map(({ text }) => inSourceDir(cmake, text));
    const generator = generatorOf(cmake, textOf(own(cmake, 'LLVM_TABLEGEN_PROJECT')) || (project?.text ?? ''));
    cmake.model.addRule({
      outputs: [path],
      inputs: generator ? [...definitions, generator] : definitions,
      words: [generator ?? `${project?.text}_TABLEGEN`, ...wordsOf(nonEmpty(args))],
      isTableGen: true,
      programs: [],
    });
    cmake.set('TABLEGEN_OUTPUT', [...(cmake.get('TABLEGEN_OUTPUT') ?? []), { text: path }]);
  },

  add_public_tablegen_target(cmake, [name]) {
    if (!name) return;
    const common = own(cmake, 'LLVM_COMMON_DEPENDS');
    cmake.model.addTarget(name.text, 'custom').dependencies.push(...common);
    const inputs = wordsOf(cmake.get('TABLEGEN_OUTPUT') ?? []);
    cmake.model.addRule({ outputs: [], inputs, words: [], programs: [], target: name.text });
    cmake.set('LLVM_COMMON_DEPENDS', [...common, name]);
  },

  add_lit_testsuite(cmake, [name, , ...args]) {
    const { after } = parseKeywords(nonEmpty(args), LIT_KEYWORDS);
    if (name) cmake.model.addTarget(name.text, 'custom').dependencies.push(...after('DEPENDS'));
  },

  configure_lit_site_cfg: (cmake, [input, output]) =>
    input && output && configureFile(cmake, [input, output, { text: '@ONLY' }]),

  // It looks for git's own files, which are no part of a commit.
  find_first_existing_vc_file(cmake, [, output]) {
    if (output) cmake.set(output.text, FROM_MACHINE + output.text);
  },

  // Running the real one takes a third of the time of all LLVM's CMake code, for bindings that nothing else links.
  add_ocaml_library(cmake, [name, ...args]) {
    if (!name) return;
    cmake.model.noteUse(cmake.model.directory.source, 'process');
    cmake.model.noteEffect(args, cmake.model.addTarget(`ocaml_${name.text}`, 'custom'));
  },

  // It gives paths to a script, which reads none of them.
  make_paths_relative(cmake, [output, , paths]) {
    if (output && paths) cmake.set(output.text, paths.text);
  },

  // The real one runs a script. `native` is taken for x86-64 unless the options say otherwise.
  get_host_triple(cmake, [output]) {
    const isArm = /^(?:aarch64|arm64)$/i.test(cmake.text('CMAKE_SYSTEM_PROCESSOR'));
    const system = cmake.text('CMAKE_SYSTEM_NAME').toLowerCase();
    if (output) cmake.set(output.text, `${isArm ? 'aarch64' : 'x86_64'}-unknown-${system}`);
  },

  ...handledBy(ignore, INERT_COMMANDS),
};

// Variables that code outside the repository may set: CMake itself, its modules, and the packages that are looked for.
// The rule goes by the form of the name, so that a variable which nobody listed is unknown and not empty.

/** CMake reserves these prefixes. */
const OF_CMAKE = /^(?:CMAKE|CTEST|CPACK)_/;

/** Of those, the ones that only a project or its user sets. */
const ONLY_READ_BY_CMAKE = new RegExp(
  `^CMAKE_(?:${[
    'MATCH_\\d|MODULE_PATH|PREFIX_PATH|FOLDER|REQUIRED_\\w+|EXTRA_INCLUDE_FILES|MESSAGE_\\w+|POLICY_DEFAULT_\\w+',
    'TOOLCHAIN_FILE|SYSROOT|CROSSCOMPILING_EMULATOR|USER_MAKE_RULES_OVERRIDE\\w*|PROJECT_\\w*INCLUDES?(?:_BEFORE)?',
    '(?:RUNTIME|LIBRARY|ARCHIVE|PDB)_OUTPUT_DIRECTORY\\w*|[A-Z]+_POSTFIX|DISABLE_FIND_PACKAGE_\\w+',
    '[A-Z]+_(?:STANDARD|STANDARD_REQUIRED|EXTENSIONS|VISIBILITY_PRESET|COMPILER_LAUNCHER|CLANG_TIDY)',
    'VISIBILITY_INLINES_HIDDEN|WINDOWS_EXPORT_ALL_SYMBOLS|POSITION_INDEPENDENT_CODE|INCLUDE_CURRENT_DIR',
    'INTERPROCEDURAL_OPTIMIZATION|UNITY_BUILD|AUTO(?:MOC|UIC|RCC)|(?:BUILD|INSTALL)_RPATH',
  ].join('|')})$`,
);

/** How the results of a search are named, whichever package made it. */
const ANY_RESULT = /_(?:FOUND|EXECUTABLE|INCLUDE_DIRS?|LIBRARY_DIRS?|VERSION_STRING)$/;
const OWN_RESULT = /FOUND|LIB|INCLUDE|VERSION|EXEC|DIR|FLAGS|DEFINITIONS/;

/** Packages and modules whose variables begin with other words than their own name. */
const OTHER_PREFIXES = new Map([
  ['MLIR', ['LLVM']],
  ['CLANG', ['LLVM']],
  ['LLD', ['LLVM']],
  ['PKGCONFIG', ['PKG']],
  ['GTEST', ['GMOCK']],
  ['PYTHONINTERP', ['PYTHON']],
  ['PYTHONLIBS', ['PYTHON']],
  ['QT5', ['QT']],
  ['QT6', ['QT']],
  ['UNIXCOMMANDS', ['BASH', 'CP', 'GZIP', 'MV', 'RM', 'TAR']],
  ['JNI', ['JAVA']],
  ['LIBXML2', ['XMLLINT']],
  ['CTEST', ['DART', 'MEMORYCHECK', 'COVERAGE', 'SITE', 'BUILDNAME', 'MAKECOMMAND', 'GITCOMMAND']],
]);

const prefixOf = (name: string): string => (name.includes('_') ? name.slice(0, name.indexOf('_')) : name).toUpperCase();

export class OutsideVariables {
  readonly #prefixes = new Set<string>();
  /** A package may also have brought targets. */
  hasPackages = false;

  /** Whether any code from outside has run. It may have defined commands. */
  get hasRun(): boolean {
    return this.#prefixes.size > 0;
  }

  /** Notes that a module of CMake's, or a package, has run. */
  add(name: string): void {
    const prefix = prefixOf(name);
    for (const each of [prefix, ...(OTHER_PREFIXES.get(prefix) ?? [])]) this.#prefixes.add(each);
  }

  addPackage(name: string): void {
    this.hasPackages = true;
    this.add(name);
  }

  /** Whether outside code may have set a variable. A name that the project `owns` is empty at first. */
  mayBeSet(name: string, owns: () => boolean): boolean {
    if (OF_CMAKE.test(name)) return !ONLY_READ_BY_CMAKE.test(name);
    if (this.#prefixes.size === 0 || !/_|^[A-Z]+$/.test(name)) return false;
    if (this.#prefixes.has(prefixOf(name))) return OWN_RESULT.test(name) || !owns();
    return this.hasPackages && ANY_RESULT.test(name) && !name.startsWith('ARG') && !owns();
  }
}

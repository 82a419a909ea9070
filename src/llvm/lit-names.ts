import { endsWithPath } from '../text/paths.ts';

/** Where each of LLVM's suites keeps its tests. */
const SUITE_FOLDERS = new Map(
  Object.entries({
    llvm: 'llvm/test',
    clang: 'clang/test',
    'clang-tools': 'clang-tools-extra/test',
    lld: 'lld/test',
    mlir: 'mlir/test',
    flang: 'flang/test',
    bolt: 'bolt/test',
    polly: 'polly/test',
    'lldb-shell': 'lldb/test/Shell',
    'lldb-api': 'lldb/test/API',
    lit: 'llvm/utils/lit/tests',
    'cross-project-tests': 'cross-project-tests',
    libomp: 'openmp/runtime/test',
  }),
);

/** Lit prints `Suite :: dir/file`. Its JUnit report, and so the advisor, has `Suite.dir/file`, with dots changed. */
export function parseLitName(name: string): { suite: string; path: string } | undefined {
  const printed = name.indexOf(' :: ');
  if (printed >= 0) return { suite: name.slice(0, printed), path: name.slice(printed + 4) };
  const dot = name.indexOf('.');
  if (dot < 0 || !name.includes('/', dot)) return undefined;
  const [suite, path] = [name.slice(0, dot), name.slice(dot + 1)];
  return { suite, path: path.startsWith(`${suite}/`) ? path.slice(suite.length + 1) : path };
}

const flattened = (text: string): string => text.replace(/[._ -]/g, '_');

/** The same for every spelling of one test's name. */
export function litTestKey(name: string): string {
  const parsed = parseLitName(name);
  return parsed ? flattened(`${parsed.suite}/${parsed.path}`) : name;
}

/** Whether a file of the repository is the test of this name. */
export function isLitTestFile(name: string, file: string): boolean {
  const parsed = parseLitName(name);
  if (!parsed) return false;
  const folder = SUITE_FOLDERS.get(parsed.suite.toLowerCase().replaceAll(' ', '-'));
  const isElsewhere =
    folder !== undefined &&
    !file.startsWith(`${folder}/`) &&
    [...SUITE_FOLDERS.values()].some((other) => file.startsWith(`${other}/`));
  return !isElsewhere && endsWithPath(flattened(file), flattened(parsed.path));
}

/** Such as `LLVM-Unit :: Support/./SupportTests/3/8`. */
export const isGtestShard = (name: string): boolean => /^.{0,501}?[._]\/[^/]+\//.test(parseLitName(name)?.path ?? '');

/** The top folders whose changes can affect a suite, or undefined where that is not known. */
export function projectsUnderSuite(name: string): string[] | undefined {
  const suite =
    parseLitName(name)
      ?.suite.toLowerCase()
      .replace(/-unit$/, '') ?? '';
  const own = new Map([
    ['llvm', []],
    ['lld', ['lld', 'libunwind']],
    ['clang', ['clang', 'lld']],
    ['mlir', ['mlir']],
  ]).get(suite);
  return own && ['llvm', 'libc', 'polly', ...own];
}

/** Top folders of LLVM's monorepo that hold one project each. */
export const LLVM_PROJECTS = new Set([
  'bolt',
  'clang',
  'clang-tools-extra',
  'compiler-rt',
  'flang',
  'flang-rt',
  'libc',
  'libclc',
  'libcxx',
  'libcxxabi',
  'libsycl',
  'libunwind',
  'lld',
  'lldb',
  'llvm',
  'mlir',
  'offload',
  'openmp',
  'polly',
]);

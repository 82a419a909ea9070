// A small project and a whole job log, both written in the form of LLVM's and its Windows premerge job.
import { actionHeading, exitLine, scriptHeading, timedJob } from './timed-job.js';

const ROOT = 'C:/_work/llvm-project/llvm-project';
const GIT = '[command]"C:\\Program Files\\Git\\cmd\\git.exe"';
const BASH = 'C:\\Program Files\\Git\\bin\\bash.EXE --noprofile --norc -e -o pipefail {0}';
const CMD = 'C:\\Windows\\system32\\cmd.EXE /D /E:ON /V:OFF /S /C "CALL "{0}""';

const BUILD_SCRIPT = String.raw`call C:\\BuildTools\\Common7\\Tools\\VsDevCmd.bat -arch=amd64 -host_arch=amd64
# The variables below are explained
# in the job for Linux.
bash -c "export SCCACHE_IDLE_TIMEOUT=0; mkdir artifacts; sccache --start-server; .ci/monolithic-windows.sh \"llvm\" \"check-llvm\""`;

export const LLVM = {
  '.ci/utils.sh':
    'set -ex\nfunction at-exit {\n  retcode=$?\n  sccache --show-stats\n  exit $retcode\n}\ntrap at-exit EXIT\n',
  '.ci/monolithic-windows.sh': 'source .ci/utils.sh\ncmake -S llvm -B build -G Ninja\nninja -C build -k 0 "$2"\n',
  '.ci/all_requirements.txt': 'junitparser==3.2.0\n',
  '.github/workflows/ci.yml': `on: pull_request
jobs:
  windows:
    name: Build and Test Windows
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v7
      - name: Build and Test
        shell: cmd
        run: |
${BUILD_SCRIPT.replace(/^/gm, '          ')}
      - uses: actions/upload-artifact@v7
        continue-on-error: true
`,
  'llvm/CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(LLVM CXX)
include_directories(include)
add_subdirectory(lib/MC/MCDisassembler)
add_subdirectory(lib/Target/X86)
add_subdirectory(tools/llvm-mca)
add_subdirectory(runtimes)
`,
  'llvm/include/llvm/MC/MCRelocationInfo.h':
    '#pragma once\nnamespace llvm {\nclass MCContext;\nclass MCRelocationInfo;\nMCRelocationInfo *createMCRelocationInfo(MCContext &Ctx);\n}\n',
  'llvm/lib/MC/MCDisassembler/CMakeLists.txt':
    'add_llvm_component_library(LLVMMCDisassembler\n  MCDisassembler.cpp\n  MCRelocationInfo.cpp\n  )\n',
  'llvm/lib/MC/MCDisassembler/MCDisassembler.cpp': 'int disassemble() { return 0; }\n',
  'llvm/lib/MC/MCDisassembler/MCRelocationInfo.cpp':
    '#include "llvm/MC/MCRelocationInfo.h"\nusing namespace llvm;\nMCRelocationInfo *llvm::createMCRelocationInfo(MCContext &Ctx) { return nullptr; }\n',
  'llvm/lib/Target/X86/CMakeLists.txt':
    'add_llvm_component_library(LLVMX86Desc\n  X86MCTargetDesc.cpp\n  LINK_COMPONENTS\n  MCDisassembler\n  )\n',
  'llvm/lib/Target/X86/X86MCTargetDesc.cpp':
    '#include "llvm/MC/MCRelocationInfo.h"\nvoid *describe(llvm::MCContext &Ctx) { return llvm::createMCRelocationInfo(Ctx); }\n',
  'llvm/tools/llvm-mca/CMakeLists.txt':
    'set(LLVM_LINK_COMPONENTS\n  X86Desc\n  )\nadd_llvm_tool(llvm-mca llvm-mca.cpp)\n',
  'llvm/tools/llvm-mca/llvm-mca.cpp': 'int main() { return 0; }\n',
  'llvm/runtimes/CMakeLists.txt':
    'set(extra_deps "")\nif("libsycl" IN_LIST LLVM_ENABLE_RUNTIMES)\n  list(APPEND extra_deps llvm-link)\nendif()\nadd_custom_target(runtimes DEPENDS ${extra_deps})\n',
};

const progress = (from, to) =>
  Array.from(
    { length: to - from },
    (_, at) => `[${from + at}/5000] Building CXX object lib\\CMakeFiles\\LLVMPart.dir\\Part${from + at}.cpp.obj`,
  );

export const FAILED_LINK = [
  '::endgroup',
  '##[group]CMake',
  `+ cmake -S ${ROOT}/llvm -B ${ROOT}/build -G Ninja -D CMAKE_BUILD_TYPE=Release -D LLVM_ENABLE_RUNTIMES= -D CMAKE_CXX_COMPILER_LAUNCHER=sccache`,
  '-- The CXX compiler identification is Clang 21.1.0 with MSVC-like command-line',
  '-- Performing Test HAVE_BUILTIN_THREAD_POINTER - Failed',
  '-- Could NOT find ZLIB (missing: ZLIB_LIBRARY ZLIB_INCLUDE_DIR)',
  '-- Configuring done (41.2s)',
  '-- Generating done (6.0s)',
  '::endgroup',
  '##[group]ninja',
  `+ ninja -C ${ROOT}/build -k 0 check-llvm`,
  '+ tee ninja.log',
  ...progress(1, 4000),
  '[4000/5000] Linking CXX executable bin\\llvm-mca.exe',
  'FAILED: [code=4294967295] bin/llvm-mca.exe ',
  'C:\\Windows\\system32\\cmd.exe /C "cd . && cmake.exe -E vs_link_exe --intdir=tools\\llvm-mca\\CMakeFiles\\llvm-mca.dir -- C:\\clang\\bin\\lld-link.exe /nologo @CMakeFiles\\llvm-mca.rsp /out:bin\\llvm-mca.exe && cd ."',
  'LINK: command "C:\\clang\\bin\\lld-link.exe /nologo @CMakeFiles\\llvm-mca.rsp /out:bin\\llvm-mca.exe" failed (exit code 1) with the following output:',
  'lld-link: error: undefined symbol: class llvm::MCRelocationInfo * __cdecl llvm::createMCRelocationInfo(class llvm::MCContext &)',
  '>>> referenced by LLVMX86Desc.lib(X86MCTargetDesc.cpp.obj):(void * __cdecl describe(class llvm::MCContext &))',
  ...progress(4001, 4990),
  'ninja: build stopped: cannot make progress due to previous errors.',
];

export const FAILED_PIP = [
  "ERROR: Could not install packages due to an OSError: HTTPSConnectionPool(host='files.example.org', port=443): Max retries exceeded with url: /packages/junitparser-3.2.0-py3-none-any.whl (Caused by ResponseError('too many 503 error responses'))",
  '',
  '',
  '[notice] A new release of pip is available: 25.0 -> 25.2',
  '[notice] To update, run: python.exe -m pip install --upgrade pip',
];

const STATISTICS = [
  'Compile requests',
  'Compile requests executed',
  'Cache hits',
  'Cache misses',
  'Cache timeouts',
  'Cache read errors',
  'Forced recaches',
  'Cache write errors',
  'Cache errors',
  'Compilations',
  'Compilation failures',
  'Non-cacheable compilations',
  'Non-cacheable calls',
  'Non-compilation calls',
  'Unsupported compiler calls',
  'Failed distributed compilations',
].map((name) => `${name.padEnd(36)}0`);

const copying = (pattern) => [
  `+ cp '${ROOT}/${pattern}' artifacts/`,
  `cp: cannot stat '${ROOT}/${pattern}': No such file or directory`,
  '+ :',
];

const TRAP = [
  '+ at-exit',
  '+ retcode=1',
  '+ mkdir -p artifacts',
  '+ sccache --show-stats',
  ...STATISTICS,
  'Cache location                  gcs, name: premerge-cache, prefix: /',
  ...copying('*.ninja_log'),
  ...copying('build/test-results.*.xml'),
  '+ shopt -s nullglob',
  `+ python ${ROOT}/.ci/generate_test_report_github.py 1`,
  '++ git rev-parse HEAD~1',
  `+ python ${ROOT}/.ci/premerge_advisor_explain.py 12ab 1 '***' 7`,
  "[{'name': 'bin/llvm-mca.exe', 'explained': False, 'reason': None}]",
  '+ advisor_retcode=1',
  '+ [[ 1 != \\0 ]]',
  `+ python ${ROOT}/.ci/premerge_advisor_upload.py 12ab 4711`,
  '+ exit 1',
];

const NOT_A_COMMAND = ["'#' is not recognized as an internal or external command,", 'operable program or batch file.'];

const setUp = {
  name: 'Set up job',
  output: [
    "Current runner version: '2.336.0'",
    "Runner name: 'premerge-windows-2022-runner-4'",
    '##[group]GITHUB_TOKEN Permissions\nContents: read\nMetadata: read\n##[endgroup]',
    'Secret source: None\nPrepare workflow directory\nGetting action download info',
    "Download action repository 'actions/checkout@v7' (SHA:12ab)",
    'Complete job name: Build and Test Windows',
  ],
};

const checkout = (merge) => ({
  name: 'Checkout LLVM',
  heading: actionHeading('actions/checkout@v7', 'fetch-depth: 2', 'repository: acme/mill', 'token: ***'),
  seconds: 90.3,
  output: [
    'Syncing repository: acme/mill',
    '##[group]Fetching the repository',
    `${GIT} -c protocol.version=2 fetch --no-tags --prune --no-recurse-submodules --depth=2 origin +${merge}:refs/remotes/pull/7/merge`,
    ` * [new ref]         ${merge} -> pull/7/merge`,
    '##[endgroup]\n##[group]Checking out the ref',
    `${GIT} checkout --progress --force refs/remotes/pull/7/merge`,
    "You are in 'detached HEAD' state.",
    `HEAD is now at ${merge.slice(0, 9)} Merge`,
    '##[endgroup]',
    `${GIT} log -1 --format=%H`,
    merge,
  ],
});

const computeProjects = {
  name: 'Compute Projects',
  heading: scriptHeading(
    'source <(git diff --name-only HEAD~1...HEAD | python .ci/compute_projects.py)\necho "Building projects: ${projects_to_build}"',
    BASH,
  ),
  output: ['Building projects: llvm'],
  seconds: 0.8,
};

const build = (output) => ({
  name: 'Build and Test',
  heading: scriptHeading(BUILD_SCRIPT, CMD, ['GITHUB_TOKEN: ***', 'GITHUB_PR_NUMBER: 7']),
  seconds: 1800.4,
  conclusion: 'failure',
  output: [
    `${'*'.repeat(70)}\n** Visual Studio 2022 Developer Command Prompt v17.14\n${'*'.repeat(70)}`,
    ...NOT_A_COMMAND,
    ...NOT_A_COMMAND,
    'sccache: Starting the server...',
    '++ set -o pipefail',
    `++ rm -rf ${ROOT}/build`,
    '++ sccache --zero-stats',
    'Statistics zeroed.',
    '++ trap at-exit EXIT',
    `++ pip install --require-hashes -q -r ${ROOT}/.ci/all_requirements.txt`,
    ...output,
    ...TRAP,
    exitLine(),
  ],
});

/** Both have `continue-on-error`, and the first one fails. */
const uploads = [
  {
    name: 'Upload Artifacts',
    heading: actionHeading('actions/upload-artifact@v7', 'name: Premerge Artifacts (Windows)', 'path: artifacts/'),
    output: [
      'With the provided path, there will be 3 files uploaded',
      '##[error]Failed to CreateArtifact: Received non-retryable error: Failed request: (409) Conflict',
    ],
  },
  {
    name: 'Upload Comment',
    heading: actionHeading('actions/upload-artifact@v7', 'name: workflow-args-windows', 'path: comments-Windows-AMD64'),
    output: ['##[warning]No files were found with the provided path: comments-Windows-AMD64.'],
    seconds: 0.3,
  },
];

const cleanUp = [
  {
    name: 'Post Checkout LLVM',
    heading: ['Post job cleanup.'],
    output: [`${GIT} version`, 'git version 2.51.0.windows.1'],
  },
  { name: 'Complete job', output: ['Cleaning up orphan processes', 'Terminate orphan process: pid (4711) (sccache)'] },
];

/** `output` is what the build script prints between setting its trap and running it. */
export const windowsPremergeJob = (merge, output) => ({
  name: 'Build and Test Windows',
  ...timedJob([setUp, checkout(merge), computeProjects, build(output), ...uploads, ...cleanUp]),
});

// Failures on LLVM's sources, each with a change and the side that the answer must take.
import path from 'node:path';
import { addFunction } from './monorepo.js';

const CHECKOUT = '/home/runner/work/llvm-project/llvm-project';
const CONFIGURE = `+ cmake -S ${CHECKOUT}/llvm -B ${CHECKOUT}/build -D 'LLVM_ENABLE_PROJECTS=clang;lld' -G Ninja`;
export const COMBINER = 'llvm/lib/Transforms/InstCombine/InstCombineAddSub.cpp';
export const SYMBOL = 'writeStrtab';

const undefinedInLlvmAs = (symbol) => `${CONFIGURE}
FAILED: bin/llvm-as
c++ @llvm-as.rsp -o bin/llvm-as
ld.lld: error: undefined symbol: ${symbol}
>>> referenced by tools/llvm-as/CMakeFiles/llvm-as.dir/llvm-as.cpp.o:(main)`;
const linkLog = undefinedInLlvmAs(`llvm::BitcodeWriter::${SYMBOL}()`);

/** The symbols are defined in a library that llvm-mca links, so this link should have worked. */
export const windowsLinkLog = [
  'FAILED: bin/llvm-mca.exe',
  'lld-link.exe /nologo @CMakeFiles\\llvm-mca.rsp /out:bin\\llvm-mca.exe',
  ...[
    'class llvm::MCRelocationInfo * __cdecl llvm::createMCRelocationInfo(class llvm::Triple const &, class llvm::MCContext &)',
    'public: __cdecl llvm::MCRelocationInfo::MCRelocationInfo(class llvm::MCContext &)',
    'public: virtual __cdecl llvm::MCRelocationInfo::~MCRelocationInfo(void)',
  ].flatMap((symbol) => [
    `lld-link: error: undefined symbol: ${symbol}`,
    '>>> referenced by LLVMARMDesc.lib(ARMMCTargetDesc.cpp.obj)',
  ]),
].join('\n');

function compileError([source, target]) {
  const folder = path.posix
    .dirname(source)
    .replace(/^llvm\//, '')
    .replace(/^clang\//, 'tools/clang/');
  const object = `${folder}/CMakeFiles/${target}.dir/${path.posix.basename(source)}.o`;
  return `FAILED: ${object}
c++ -o ${object} -c ${CHECKOUT}/${source}
${CHECKOUT}/${source}:60:3: error: no member named 'isLogicalShift' in 'llvm::Instruction'`;
}

const testFailure = (test) => `FAIL: LLVM :: ${test} (1 of 50000)
******************** TEST 'LLVM :: ${test}' FAILED ********************
Exit Code: 1

Command Output (stderr):
--
RUN: at line 2: ${CHECKOUT}/build/bin/opt < ${CHECKOUT}/llvm/test/${test} -passes=instcombine -S | ${CHECKOUT}/build/bin/FileCheck ${CHECKOUT}/llvm/test/${test}
${CHECKOUT}/llvm/test/${test}:9:15: error: CHECK-NEXT: expected string not found in input
; CHECK-NEXT: [[V:%.*]] = add nsw i32 [[A:%.*]], 1
--

********************`;

/** Takes each source with the target that compiles it. */
export const compileLog = (sources) => [CONFIGURE, ...sources.map(compileError)].join('\n');
export const testLog = (files) =>
  [CONFIGURE, ...files.map((file) => testFailure(file.replace('llvm/test/', '')))].join('\n');

export const RENAME = {
  'llvm/include/llvm/IR/Instruction.h': (text) => text.replaceAll('isLogicalShift', 'isZeroFillShift'),
};
export const ELSEWHERE = { 'llvm/lib/Target/RISCV/RISCVISelLowering.cpp': addFunction };
const DROP_LIBRARY = { 'llvm/tools/llvm-as/CMakeLists.txt': (text) => text.replace('  BitWriter\n', '') };
export const oneError = compileLog([[COMBINER, 'LLVMInstCombine']]);
export const oneTest = testLog(['llvm/test/Transforms/InstCombine/add.ll']);

export const SCENARIOS = [
  { name: 'link, after a library is dropped', log: linkLog, edits: DROP_LIBRARY, side: 'related' },
  { name: 'link, after an edit elsewhere', log: linkLog, edits: ELSEWHERE, side: 'infrastructure' },
  { name: 'compile, after a rename in a header', log: oneError, edits: RENAME, side: 'related' },
  { name: 'compile, after an edit elsewhere', log: oneError, edits: ELSEWHERE, side: 'infrastructure' },
  { name: 'test, after an edit to its pass', log: oneTest, edits: { [COMBINER]: addFunction }, side: 'related' },
  { name: 'test, after an edit elsewhere', log: oneTest, edits: ELSEWHERE, side: 'infrastructure' },
];

const NEW_CALL = {
  'llvm/tools/llvm-as/llvm-as.cpp': (text) =>
    `#include "llvm/LineEditor/LineEditor.h"\n${text}\nvoid ask(LineEditor &Editor) { Editor.readLine(); }\n`,
};
const DELETE_DEFINITION = {
  'llvm/lib/Bitcode/Writer/BitcodeWriter.cpp': (text) => text.replace(/void BitcodeWriter::writeStrtab[^]*?\n\}\n/, ''),
};

/** Links that take other ways through the search. `baseEdits` are made on the base branch. */
export const OTHER_LINKS = [
  {
    name: 'link, after a call to a new library',
    log: undefinedInLlvmAs('llvm::LineEditor::readLine() const'),
    edits: NEW_CALL,
    side: 'related',
  },
  { name: 'link, after a definition is deleted', log: linkLog, edits: DELETE_DEFINITION, side: 'related' },
  { name: 'link, on a broken base', log: linkLog, baseEdits: DROP_LIBRARY, edits: ELSEWHERE, side: 'infrastructure' },
  {
    name: 'link, for a symbol defined nowhere',
    log: undefinedInLlvmAs('llvm::benchMissing()'),
    edits: {
      'llvm/tools/llvm-as/llvm-as.cpp': (text) =>
        `${text}\nnamespace llvm { void benchMissing(); }\nvoid ask() { benchMissing(); }\n`,
    },
    side: 'related',
  },
];

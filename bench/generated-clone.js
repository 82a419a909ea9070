// A made-up repository with LLVM's layout and about its size. Its newest commit is an update of 26,000 files.
import { execFileSync } from 'node:child_process';

const LIBRARIES = 200;
const SOURCES_EACH = 12;
const HEADERS_EACH = 8;
const TESTS = 90_000;
const TESTS_UPDATED = 22_000;
/** The tests share this many texts, which keeps the repository quick to make. */
const TEST_TEXTS = 200;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const includes = (headers) => headers.map((header) => `#include "llvm/${header}"\n`).join('');

/** An update renames one function in ten. */
const functionsOf = (stem, count, version) => times(count, (n) => `${stem}Step${n}${n % 10 === 0 ? version : ''}`);

function header(stem, included, version) {
  const members = functionsOf(stem, 80, version).map((name) => `  /// Runs one step.\n  int ${name}(int Value);\n`);
  return `#pragma once\n${includes(included)}namespace llvm {\nclass ${stem} {\n${members.join('')}};\n}\n`;
}

function source(stem, included, version) {
  const body = (name) =>
    `static int ${name}(int Value) {\n  // Scale it first.\n  return Value * ${name.length};\n}\n\n`;
  return `${includes(included)}using namespace llvm;\n\n${functionsOf(stem, 100, version).map(body).join('')}`;
}

/** Each library uses the headers of two earlier ones, so a source takes in about a hundred. */
function library(index, version) {
  const name = `Part${index}`;
  const used = index === 0 ? [] : [...new Set([index >> 1, index >> 2])].map((other) => `Part${other}`);
  const headersOf = (other) => times(HEADERS_EACH, (n) => `${other}/${other}Api${n}.h`);
  const below = ['IR/Instruction.h', ...used.flatMap(headersOf)];
  const sources = times(SOURCES_EACH, (n) => `${name}Unit${n}`);
  return [
    ...headersOf(name).map((file, n) => [`llvm/include/llvm/${file}`, header(`${name}Api${n}`, below, version)]),
    ...sources.map((stem) => [`llvm/lib/${name}/${stem}.cpp`, source(stem, headersOf(name), version)]),
    declaration(name, name, sources, used),
  ];
}

const declaration = (folder, name, stems, used) => [
  `llvm/lib/${folder}/CMakeLists.txt`,
  `add_llvm_component_library(LLVM${name} ${stems.map((stem) => `${stem}.cpp`).join(' ')} LINK_COMPONENTS ${used.join(' ')})\n`,
];

const RELOCATIONS = `namespace llvm {
MCRelocationInfo::MCRelocationInfo(MCContext &Ctx) : Ctx(Ctx) {}
MCRelocationInfo::~MCRelocationInfo() = default;
MCRelocationInfo *createMCRelocationInfo(const Triple &TT, MCContext &Ctx) { return new MCRelocationInfo(Ctx); }
}
`;

/** The libraries that the scenarios name: each with its folder, its one source, what it links, and its own code. */
const NAMED = [
  ['InstCombine', 'Transforms/InstCombine', 'InstCombineAddSub', 'Part199', ''],
  ['RISCVCodeGen', 'Target/RISCV', 'RISCVISelLowering', 'Part198', ''],
  ['MCDisassembler', 'MC/MCDisassembler', 'MCRelocationInfo', 'Part197', RELOCATIONS],
  ['ARMDesc', 'Target/ARM/MCTargetDesc', 'ARMMCTargetDesc', 'MCDisassembler', 'auto Make = createMCRelocationInfo;\n'],
];

function codeOf(version) {
  const folders = [...times(LIBRARIES, (n) => `Part${n}`), ...NAMED.map(([, folder]) => folder)];
  const subdirectories = [...folders.map((folder) => `lib/${folder}`), 'tools/llvm-mca'];
  return [
    [
      'llvm/CMakeLists.txt',
      `project(LLVM CXX)\n${subdirectories.map((each) => `add_subdirectory(${each})\n`).join('')}`,
    ],
    [
      'llvm/include/llvm/IR/Instruction.h',
      'namespace llvm {\nclass Instruction {\n  bool isLogicalShift() const;\n};\n}\n',
    ],
    [
      'llvm/tools/llvm-mca/CMakeLists.txt',
      'set(LLVM_LINK_COMPONENTS ARMDesc)\nadd_llvm_executable(llvm-mca llvm-mca.cpp)\n',
    ],
    ['llvm/tools/llvm-mca/llvm-mca.cpp', 'int main() { return 0; }\n'],
    ...times(LIBRARIES, (index) => library(index, version)).flat(),
    ...NAMED.flatMap(([name, folder, stem, used, code]) => [
      [`llvm/lib/${folder}/${stem}.cpp`, source(stem, ['Part199/Part199Api0.h'], version) + code],
      declaration(folder, name, [stem], [used]),
    ]),
  ];
}

const testText = (seed) =>
  `; RUN: opt -passes=instcombine -S %s | FileCheck %s\n${times(200, (n) => `; CHECK: %v${n} = add i32 %a, ${seed * n}\n`).join('')}`;

/** Returns the id of the update. */
export function generateClone(dir) {
  const data = (text) => `data ${text.length}\n${text}\n`;
  const commit = (subject, version, tests) => [
    `commit refs/heads/main\ncommitter bench <bench@example.com> 0 +0000\n${data(subject)}`,
    ...codeOf(version).map(([file, text]) => `M 100644 inline ${file}\n${data(text)}`),
    ...times(tests, (n) => {
      const text = 1 + ((n + version.length) % TEST_TEXTS);
      return `M 100644 :${text} llvm/test/Transforms/Suite${n % 500}/case${n}.ll\n`;
    }),
  ];
  const stream = [
    ...times(TEST_TEXTS, (n) => `blob\nmark :${n + 1}\n${data(testText(n))}`),
    ...commit('Start', '', TESTS),
    ...commit('Update everything', 'V2', TESTS_UPDATED),
  ];
  const git = (args, input) => execFileSync('git', ['-C', dir, ...args], { input, encoding: 'utf8' });
  execFileSync('git', ['init', '--quiet', '--bare', '--initial-branch=main', dir]);
  git(['-c', 'core.compression=1', 'fast-import', '--quiet'], stream.join(''));
  return git(['rev-parse', 'main']).trim();
}

// TableGen, LLVM's language for tables, and where the code that it generates defines each symbol.
import { qualifiedName, type SymbolName } from '../../logs/diagnostics/linkers/symbol-name.ts';

export const isTableGenFile = (path: string): boolean => path.endsWith('.td');

/** A generated file that would hold a definition, and a pattern for the macro that its includer sets to get it. */
export interface GeneratedHint {
  file: string;
  macro?: string;
}

const SEARCH_FUNCTION = /^llvm::(AArch64|AMDGPU|ARM|RISCV|Sparc|SPIRV)\w*::(?:lookup\w+|get\w+By\w+)$/;

/** A symbol's name, with the backend's prefix captured; the file that TableGen writes it to; the macro that selects it. */
const BACKEND_TABLES: [symbol: RegExp, file: string, macro?: string][] = [
  [
    /^llvm::(\w+?)(?:Reg(?:Desc|DiffLists|Strings|ClassStrings|UnitRoots|EncodingTable)|SubRegIdxLists|LaneMaskLists|MCRegisterClasses|(?:Dwarf|EH)Flavour\d+(?:Dwarf2L|L2Dwarf)(?:Size)?)$/,
    'RegisterInfo',
    'GET_REGINFO_MC_DESC',
  ],
  [
    /^llvm::(\w+?)(?:Descs|Insts|Instr(?:NameData|NameIndices|DeprecationFeatures|ComplexDeprecationInfos))$/,
    'InstrInfo',
    'GET_INSTRINFO_MC_DESC',
  ],
  [
    /^llvm::(\w+?)(?:Names|FeatureKV|SubTypeKV|(?:WriteProcRes|WriteLatency|ReadAdvance)Table|Stages|OperandCycles|ForwardingPaths)$/,
    'SubtargetInfo',
    'GET_SUBTARGETINFO_MC_DESC',
  ],
  [/^llvm::(\w+?)_MC::resolveVariantSchedClassImpl$/, 'SubtargetInfo', 'GET_SUBTARGETINFO_MC_DESC'],
  [/^llvm::(\w+?)(?:GenRegisterInfo(?:::~?\w+)?|::\w+RegClass)$/, 'RegisterInfo', 'GET_REGINFO_TARGET_DESC'],
  [/^llvm::(\w+?)GenInstrInfo(?:::~?\w+)?$/, 'InstrInfo', 'GET_INSTRINFO_CTOR_DTOR'],
  [/^llvm::(\w+?)GenSubtargetInfo(?:::~?\w+)?$/, 'SubtargetInfo', 'GET_SUBTARGETINFO_CTOR'],
  [/^llvm::(\w+?)Subtarget::ParseSubtargetFeatures$/, 'SubtargetInfo', 'GET_SUBTARGETINFO_TARGET_DESC'],
  [/^llvm::(\w+?)::getNamedOperandIdx$/, 'InstrInfo', 'GET_INSTRINFO_NAMED_OPS'],
  [
    /^llvm::(\w+?)(?:ATT)?InstPrinter::(?:getRegisterName|getMnemonic|printInstruction|printAliasInstr|printCustomAliasOperand)$/,
    'AsmWriter',
  ],
  [/^llvm::(X86)::is[A-Z\d_]+$/, 'MnemonicTables', 'GET_X86_MNEMONIC_TABLES_CPP'],
  [SEARCH_FUNCTION, 'SearchableTables', 'GET_\\w+_IMPL'],
  [SEARCH_FUNCTION, 'SystemOperands', 'GET_\\w+_IMPL'],
  [SEARCH_FUNCTION, 'SystemRegister', 'GET_\\w+_IMPL'],
];

/** Backends whose generated code lives in a namespace that is not their name. */
const BACKEND_OF = new Map([['SP', 'Sparc']]);

const OTHER_TABLES: [symbol: RegExp, file: string, macro?: string][] = [
  [/^clang::\w+Attr(?:::~?\w+)?$/, 'AttrImpl.inc'],
  [/^llvm::omp::(?:getOpenMP\w+|isAllowedClauseForDirective|get\w+Kind)$/, 'OMP.inc', 'GEN_DIRECTIVES_IMPL'],
  [/^llvm::acc::(?:getOpenACC\w+|isAllowedClauseForDirective|get\w+Kind)$/, 'ACC.inc', 'GEN_DIRECTIVES_IMPL'],
  [/^llvm::Intrinsic::getIntrinsicFor\w+Builtin$/, 'IntrinsicImpl.inc'],
];

/** Where TableGen would have written a symbol that no source defines. */
export function tablegenHints(symbol: SymbolName): GeneratedHint[] {
  const name = qualifiedName(symbol);
  const backends = BACKEND_TABLES.flatMap(([pattern, file, macro]) => {
    const prefix = pattern.exec(name)?.[1];
    return prefix ? [{ file: `${BACKEND_OF.get(prefix) ?? prefix}Gen${file}.inc`, macro }] : [];
  });
  const others = OTHER_TABLES.flatMap(([pattern, file, macro]) => (pattern.test(name) ? { file, macro } : []));
  return [...backends, ...others];
}

/** The classes that an MLIR `.td` file defines: `def Arith_AddIOp` gives `AddIOp`. */
export function classesDefinedIn(tablegenText: string): Set<string> {
  const records = [...tablegenText.matchAll(/^def[ \t]{1,20}(\w{1,200})/gm)].map((match) => match[1] ?? '');
  return new Set(records.flatMap((record) => [record.slice(record.indexOf('_') + 1), record.replaceAll('_', '')]));
}

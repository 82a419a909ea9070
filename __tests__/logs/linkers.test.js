import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { renderJson } from '../../src/report/json.ts';
import { failuresIn, reportOn } from '../support/core.js';

const folder = new URL('../fixtures/logs/', import.meta.url);
const read = (name) => fs.readFileSync(new URL(name, folder), 'utf8');

describe('real output of the mill, each log beside its expected result', () => {
  it.each(fs.readdirSync(folder).filter((name) => name.endsWith('.log')))('%s', async (name) => {
    const { failures } = JSON.parse(renderJson(await reportOn({ log: read(name) })));
    expect(failures).toMatchObject(JSON.parse(read(name.replace(/log$/, 'json'))));
  });
});

describe('undefined symbols', () => {
  it.each([
    [
      'link.exe',
      '3>wheel.lib(wheel.obj) : error LNK2019: unresolved external symbol "int __cdecl mill::weigh(int)" (?weigh@mill@@YAHH@Z) referenced in function main\nmiller.exe : fatal error LNK1120: 1 unresolved externals',
      'int __cdecl mill::weigh(int)',
      'wheel.lib(wheel.obj)',
    ],
    [
      'link.exe, a C name',
      'main.obj : error LNK2001: unresolved external symbol __imp_socket [C:\\b\\miller.vcxproj]',
      '__imp_socket',
      'main.obj',
    ],
    [
      "Apple's ld64",
      'Undefined symbols for architecture x86_64:\n  "_grind", referenced from:\n      _main in libwheel.a(wheel.cpp.o)\nld: symbol(s) not found for architecture x86_64',
      'grind',
      'libwheel.a(wheel.cpp.o)',
    ],
    [
      "Apple's new linker",
      'ld: Undefined symbols:\n  mill::weigh(int), referenced from:\n      mill::turn(int) in libwheel.a[2](wheel.cpp.o)',
      'mill::weigh(int)',
      'libwheel.a(wheel.cpp.o)',
    ],
    [
      'wasm-ld',
      'wasm-ld: error: libwheel.a(wheel.cpp.o): undefined symbol: mill::weigh(int)',
      'mill::weigh(int)',
      'libwheel.a(wheel.cpp.o)',
    ],
    [
      'a hidden symbol',
      'ld.lld: error: undefined hidden symbol: grind\n>>> referenced by a.c\n>>>               a.o:(main)',
      'grind',
      'a.o',
    ],
    ['a hidden symbol in GNU ld', "/usr/bin/ld: a.o: hidden symbol `grind' isn't defined", 'grind', 'a.o'],
    [
      'a versioned symbol behind a missing DSO',
      "/usr/bin/ld: a.o: undefined reference to symbol 'dlclose@@GLIBC_2.2.5'\n/usr/bin/ld: /lib/libdl.so.2: error adding symbols: DSO missing from command line",
      'dlclose',
      'a.o',
    ],
    ['a mangled symbol', "a.o: undefined reference to `_ZN4mill5weighEi'", 'mill::weigh(int)', 'a.o'],
    ['a mangled vtable', "a.o: undefined reference to `_ZTVN4mill4SackE'", 'vtable for mill::Sack', 'a.o'],
    [
      "MSVC's mangling",
      'lld-link: error: undefined symbol: ?weigh@mill@@YAHH@Z\n>>> referenced by a.obj:(main)',
      expect.stringContaining('mill::weigh(int)'),
      'a.obj',
    ],
    [
      'a wrapped line',
      "/usr/bin/ld:\nb/a.o:\nin function `main':\na.c:(.text+0x5): undefined reference to\n`mill::weigh(int,\nchar)'",
      'mill::weigh(int, char)',
      'b/a.o',
    ],
  ])('%s', async (_, log, name, object) => {
    expect(await failuresIn(log)).toMatchObject([
      { detail: { type: 'undefined-symbols' }, symbols: [{ name, referencedBy: [object] }] },
    ]);
  });

  it('notes where the linker stopped listing them', async () => {
    const [failure] = await failuresIn(
      'ld.lld: error: undefined symbol: a\nld.lld: error: too many errors emitted, stopping now',
    );
    expect([failure.detail.cutShort, failure.symbols.length]).toEqual([true, 1]);
  });
});

describe('other link errors', () => {
  it.each([
    [
      'a.obj : error LNK2005: "int grind" (?grind@@3HA) already defined in b.obj',
      { symbols: [{ name: 'int grind', referencedBy: ['a.obj', 'b.obj'] }] },
    ],
    [
      "duplicate symbol '_grind' in:\n    a.o\n    libb.a[2](b.o)\nld: 1 duplicate symbols",
      { symbols: [{ name: 'grind', referencedBy: ['a.o', 'libb.a(b.o)'] }] },
    ],
    ["LINK : fatal error LNK1181: cannot open input file 'stone.lib'", { detail: { library: 'stone.lib' } }],
    ["ld: library 'stone' not found", { detail: { library: 'stone' } }],
    ['ld: library not found for -lstone', { detail: { library: 'stone' } }],
    ['mold: fatal: library not found: stone', { detail: { library: 'stone' } }],
    [
      '/usr/bin/ld: a.o: relocation R_X86_64_32 cannot be used; recompile with -fPIC',
      { detail: { type: 'link-error' } },
    ],
  ])('%s', async (log, expected) => {
    expect(await failuresIn(log)).toMatchObject([expected]);
  });
});

import { describe, expect, it } from 'vitest';
import { ProjectFiles } from '../../../src/cpp/cmake/project-files.ts';
import { evaluate } from '../../../src/cpp/project/project.ts';
import { soleOwner, SymbolLocator } from '../../../src/cpp/source/locate.ts';
import { treeOf } from '../../support/core.js';

async function locate(symbol, files, cmake = '') {
  const libraries = Object.keys(files)
    .filter((name) => /\.c(?:pp)?$/.test(name))
    .map((name) => `add_library(${name.split('.')[0]} ${name})`);
  const tree = treeOf({ ...files, 'CMakeLists.txt': [...libraries, cmake].join('\n') });
  const graph = evaluate(new ProjectFiles(tree), { sourceDir: '', platform: 'linux', options: {} });
  const found = soleOwner(graph, (await new SymbolLocator(graph, [symbol]).search(tree)).get(symbol));
  return found && { library: found.owner.name, ...found.definition };
}

describe('a definition', () => {
  it.each([
    ['n::f(int)', 'namespace n { int f(int x) { return x; } }'],
    ['start_idle_now', '#define WATCH(a, b) int start_##a##_##b(void) {}\nextern "C" { WATCH(idle, now) }'],
    ['n::C::dump()', '#define DUMPER(Class) void Class::dump() {}\nnamespace n {\nDUMPER(C)\n}'],
    ['n::C::first(int)', 'const Wide(Header) *n::C::first(int) {}'],
    ['int __cdecl n::f(int)', 'int n::f(int = 3) { return 1; }'],
    ['_ZN1n1fEi', 'namespace n {\n[[nodiscard]] API auto f(int) noexcept -> int {}\n}'],
    ['?f@n@@YAHH@Z', 'namespace n { int f(int) {} }'],
    ['n::m::C::get[abi:cxx11]() const', 'using namespace n::m;\nstd::string C::get() const { return "}"; }'],
    ['public: __cdecl n::C::C(class n::D const &)', 'namespace n { C::C(const D &d) : a{d}, b(1) {} }'],
    ['public: virtual __cdecl n::C::~C(void)', 'n::C::~C() = default;'],
    ['n::C::operator<<(unsigned long)', 'C &n::C::operator<<(size_t n) {}'],
    ['n::C::operator()(int)', 'void n::C::operator()(int) {}'],
    ['n::operator==(n::C const&, n::C const&)', 'namespace n { bool operator==(const C &a, const C &b) {} }'],
    ['n::C::operator bool() const', 'n::C::operator bool() const {}'],
    ['public: static char n::C::ID', 'char n::C::ID = 0;'],
    ['n::Verbose', 'namespace n { opt<bool> Verbose("v", desc("more")); }'],
    ['n::table', 'namespace n { extern const int table[] = {1, 2}; }'],
    ['n::hook', 'namespace n { void (*hook)(int) = nullptr; }'],
    ['grind', '#ifdef __cplusplus\nextern "C" {\n#endif\nint grind(void) {}\n}'],
    ['grind', 'extern "C" void NAMED(grind)(int) {}'],
    ['n::v2::f()', 'namespace n { inline namespace v2 { void f() {} } }'],
    ['non-virtual thunk to n::C::run()', 'void n::C::run() {}'],
    ['n::Box<int>::open()', 'namespace n { template class Box<int>; }'],
    ['void n::put<n::C>(n::C&)', 'namespace n { template void put<C>(C &); }'],
    [
      'n::f()',
      "void g() { auto s = R\"x(})x\"; char c = '{'; int n = 1'000; /* { */\n#if A\nif (a) {\n#else\nif (b) {\n#endif\n} }\nREGISTER(g)\nvoid n::f() {}",
    ],
  ])('of %s is found', async (symbol, source) => {
    expect(await locate(symbol, { 'a.cpp': source })).toMatchObject({
      library: 'a',
      isExact: true,
      isConditional: false,
    });
  });

  it.each([
    ['a declaration', 'namespace n { void f(int); }'],
    ['a call', 'void g() { n::f(1); }'],
    ['a comment', '// void n::f(int) {}\n/* void n::f(int) {} */'],
    ['a string', 'auto s = "void n::f(int) {}";'],
    ['dead code', '#if 0\nvoid n::f(int) {}\n#endif'],
    ['another overload', 'void n::f(long) {}\nvoid n::f(int, int) {}'],
    ['another namespace', 'namespace m { void f(int) {} }\nnamespace n::inner { void f(int) {} }'],
    ['a global function after a using-directive', 'using namespace n;\nvoid f(int) {}'],
    ['a static function', 'namespace n { static void f(int) {}\nnamespace { void f(int) {} } }'],
  ])('is not %s', async (_, source) => {
    expect(await locate('n::f(int)', { 'a.cpp': source })).toBeUndefined();
  });

  it('is in the static one of two twins, and may take a function', async () => {
    expect(
      (await locate('f(void (*)(int))', { 'a.cpp': 'void f(Callback *c) {}' }, 'add_library(twin SHARED a.cpp)'))
        .library,
    ).toBe('a');
  });

  it('says where it is unsure', async () => {
    expect(await locate('n::f(int)', { 'a.cpp': '#ifdef X\nvoid n::f(int) {}\n#endif' })).toMatchObject({
      isConditional: true,
      line: 2,
    });
    expect((await locate('n::f(int)', { 'a.cpp': 'void n::f(Count) {}' })).isExact).toBe(false);
    expect(await locate('n::f(int)', { 'a.cpp': 'void n::f(int) {}', 'b.cpp': 'void n::f(int) {}' })).toBeUndefined();
  });
});

describe('the library', () => {
  const SHAPE = {
    's.h':
      'namespace n { class S { S(); virtual void pure() = 0; virtual void in() {} virtual void key(); virtual void other(); }; }',
    'a.cpp': 'n::S::S() {}\nvoid n::S::other() {}',
    'b.cpp': 'void n::S::key() {}',
  };

  it.each([
    ['n::f(n::B const&)', { 'a.cpp': 'void n::f(const A &) {}', 'b.cpp': 'void n::f(const B &) {}' }],
    ['n::C::f() const', { 'a.cpp': 'void n::C::f() {}', 'b.cpp': 'void n::C::f() const {}' }],
    ['n::C::f()', { 'a.cpp': 'namespace n::other { void C::f() {} }', 'b.cpp': 'using namespace n;\nvoid C::f() {}' }],
    [
      'n::Tree<n::B>::walk()',
      {
        'a.cpp': 'template class n::Tree<A>;',
        'b.cpp': 'template class n::Tree<B>;',
        't.h': 'extern template class n::Tree<B>;',
      },
    ],
    ['vtable for n::S', SHAPE],
    ['typeinfo for n::S', SHAPE],
    ["const n::S::`vftable'", SHAPE],
    ['n::f()', { 'a.cpp': '', 'impl.inc': 'void n::f() {}', 'b.cpp': '#include "impl.inc"' }],
    ['n::f()', { 'm.h': '#define BEGIN_N namespace n {\n#define END_N }', 'b.cpp': 'BEGIN_N\nvoid f() {}\nEND_N' }],
    [
      'n::registerGrinder()',
      { 'm.h': '#define PASS(x) \\\n void n::register##x() {}', 'a.cpp': 'PASS(Other)', 'b.cpp': 'PASS(Grinder)' },
    ],
  ])('of %s is told from the others', async (symbol, files) => {
    expect((await locate(symbol, files))?.library).toBe('b');
  });

  it.each([
    [
      'llvm::ToyRegDesc',
      'ToyGenRegisterInfo.inc',
      {
        'a.cpp': '#define GET_REGINFO_ENUM\n#include "ToyGenRegisterInfo.inc"',
        'b.cpp': '#define GET_REGINFO_MC_DESC\n#include "ToyGenRegisterInfo.inc"',
      },
    ],
    [
      'toy::AddOp::verify()',
      'Ops.cpp.inc',
      { 'Ops.td': 'def Toy_AddOp : Op;', 'a.cpp': '', 'b.cpp': '#include "toy/Ops.cpp.inc"' },
    ],
  ])("of TableGen's %s is that of the source that includes it", async (symbol, output, files) => {
    expect(await locate(symbol, files, `set(LLVM_TARGET_DEFINITIONS Ops.td)\ntablegen(LLVM ${output})`)).toMatchObject({
      library: 'b',
      generatedIn: output,
    });
  });
});

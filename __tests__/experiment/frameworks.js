// One small project for each framework. The test `sums` wants 5 and gets ANSWER. The test `other` adds a dot to $TICKS.
import path from 'node:path';
import { ROOT } from '../support/processes.js';

const cmake = `cmake_minimum_required(VERSION 3.20)
project(p NONE)
enable_testing()
add_test(NAME sums.of+two COMMAND sh -c "echo a.sh:1: got ANSWER; test ANSWER = 5")
add_test(NAME sums.of+two.other COMMAND sh -c "printf . >> $TICKS")
add_custom_target(check COMMAND ctest)
`;
const python = 'open(os.environ["TICKS"], "a").write(".")';
const pytest = `import os, pytest
@pytest.mark.parametrize("text", ["it's $5 [a]"])
def test_sums(text):
    assert ANSWER == 5
def test_other():
    ${python}
`;
const javascript = (imports, check) => `${imports}
describe('a wheel', () => {
  it("sums (it's $5)", () => { ${check}; });
  it('other', () => { fs.appendFileSync(process.env.TICKS, '.'); });
});
`;
const nodeTest = javascript(
  "import fs from 'node:fs';\nimport assert from 'node:assert';\nimport { describe, it } from 'node:test';",
  'assert.equal(ANSWER, 5)',
);
const go = `package wheel
import ("os"; "testing")
func TestWheel(t *testing.T) {
	t.Run("sums (two)", func(t *testing.T) { if got := ANSWER; got != 5 { t.Errorf("got %d, want 5", got) } })
}
func TestOther(t *testing.T) { f, _ := os.OpenFile(os.Getenv("TICKS"), os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0600); f.WriteString(".") }
`;
const java = `package mill;
public class WheelTest {
  @org.junit.Test public void sums() { org.junit.Assert.assertEquals(5, ANSWER); }
  @org.junit.Test public void other() throws Exception {
    try (java.io.Writer out = new java.io.FileWriter(System.getenv("TICKS"), true)) { out.write("."); }
  }
}
`;
const pom = `<project><modelVersion>4.0.0</modelVersion><groupId>mill</groupId><artifactId>wheel</artifactId><version>1</version>
<properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
<dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies></project>`;
const debianPlugin = (name) =>
  `org.apache.maven.plugins:maven-${name}-plugin:$(ls m2/org/apache/maven/plugins/maven-${name}-plugin | grep '^[0-9]' | head -1)`;
const inCpp = 'std::system("printf . >> $TICKS")';
const lit = {
  'suite/lit.cfg': `import lit.formats, os
config.name = "Mill"
config.suffixes = [".test"]
config.test_format = lit.formats.ShTest(True)
config.environment["TICKS"] = os.environ["TICKS"]
`,
  'suite/sums.test': 'RUN: test ANSWER = 5\n',
  'suite/sums.test.other.test': 'RUN: printf . >> $TICKS\n',
  'build.ninja':
    'rule lit\n  command = python3 /usr/lib/llvm-*/build/utils/lit/lit.py -sv suite\nbuild check-all: lit\n',
};

/** `hides` is the edit that leaves the project without the test. It defaults to a new name. */
export const FRAMEWORKS = {
  CTest: {
    files: { 'CMakeLists.txt': cmake },
    command: 'cmake -B build >/dev/null && cd build && ctest -j2 -R sums 2>&1 | cat',
  },
  'CTest under Ninja': {
    files: { 'CMakeLists.txt': cmake },
    build: 'cmake -B build -G Ninja',
    command: 'ninja -C build check',
  },
  'lit under Ninja': {
    files: lit,
    command: ['ninja', 'check-all'],
    hides: ['RUN: test', 'UNSUPPORTED: true\nRUN: test'],
  },
  GoogleTest: {
    files: {
      'a.cpp': `#include <gtest/gtest.h>\nTEST(Wheel, sums) { EXPECT_EQ(ANSWER, 5); }\nTEST(Wheel, other) { ${inCpp}; }\n`,
    },
    build: 'c++ a.cpp -lgtest -lgtest_main -o check',
    command: ['./check', '--gtest_filter=Wheel.*'],
  },
  Catch2: {
    files: {
      'a.cpp': `#include <catch2/catch.hpp>\nTEST_CASE("sums, of [two") { CHECK(ANSWER == 5); }\nTEST_CASE("other") { ${inCpp}; }\n`,
    },
    build: 'c++ a.cpp -lCatch2WithMain -o check',
    command: ['./check', '--order', 'lex'],
  },
  pytest: {
    files: { 'tests/test_a.py': pytest },
    command: '/usr/bin/python3 -B -m pytest -q -p no:cacheprovider tests',
  },
  'pytest in a shell script': {
    files: {
      'sub/test_a.py': pytest,
      'check.sh': '#!/bin/sh\nset -e\n# all of it\ncd sub\n/usr/bin/python3 -B -m pytest \\\n  "$@" .\n',
    },
    command: ['sh', 'check.sh', '-v'],
  },
  'pytest under Make': {
    files: { 'test_a.py': pytest, Makefile: 'test:\n\t/usr/bin/python3 -B -m pytest\n' },
    command: ['make', 'test'],
  },
  unittest: {
    files: {
      'test_a.py': `import os, unittest
class Wheel(unittest.TestCase):
    def test_sums(self):
        """It adds."""
        self.assertEqual(ANSWER, 5)
    def test_other(self):
        ${python}
`,
    },
    command: ['python3', '-B', '-m', 'unittest', 'discover', '-q'],
  },
  'node --test': { files: { 'a.test.mjs': nodeTest }, command: ['node', '--test', '--test-reporter', 'spec'] },
  'node --test under npm': {
    files: {
      'a.test.mjs': nodeTest,
      'package.json': '{ "scripts": { "test": "npm run unit", "unit": "node --test --test-reporter=tap" } }',
    },
    command: ['npm', 'test'],
  },
  Jest: {
    files: {
      'a.test.js': javascript("const fs = require('fs');", 'expect(ANSWER).toBe(5)'),
      'package.json': '{ "scripts": { "test": "jest --ci" } }',
    },
    command: 'npm test',
  },
  Vitest: {
    files: { 'a.test.mjs': javascript("import fs from 'node:fs';", 'expect(ANSWER).toBe(5)') },
    command: [path.join(ROOT, 'node_modules/.bin/vitest'), 'run', '--globals'],
  },
  Cargo: {
    files: {
      'Cargo.toml': '[package]\nname = "wheel"\nversion = "0.1.0"\n',
      'src/lib.rs': `#[test] fn sums() { assert_eq!(ANSWER, 5); }
#[test] fn sums_other() { std::process::Command::new("sh").args(&["-c", "printf . >> $TICKS"]).status().unwrap(); }\n`,
    },
    command: ['cargo', 'test', '--offline', '-q', '--', '--test-threads', '1'],
  },
  Go: { files: { 'go.mod': 'module example.com/wheel\n', 'a_test.go': go }, command: 'go test -timeout 60s ./...' },
  'Go under Make': {
    files: { 'go.mod': 'module example.com/wheel\n', 'a_test.go': go, Makefile: 'test:\n\tgo test ./...\n' },
    command: 'make test',
  },
  Maven: {
    files: { 'pom.xml': pom, 'src/test/java/mill/WheelTest.java': java },
    build: '[ -d m2 ] || cp -rs /usr/share/maven-repo m2',
    command: `mvn -B -o -Dmaven.repo.local=m2 ${debianPlugin('compiler')}:testCompile ${debianPlugin('surefire')}:test`,
  },
  Gradle: {
    files: {
      'build.gradle': `apply plugin: 'java'\ndependencies { testImplementation files('/usr/share/java/junit4.jar', '/usr/share/java/hamcrest.jar') }\n`,
      'src/test/java/mill/WheelTest.java': java,
    },
    command: 'gradle --offline --no-daemon check',
  },
};

// A small project with tests of many kinds: plain programs, scripts, gtest, Catch2, doctest, lit and pytest.
const gap = '\n'.repeat(8);

export const LEDGER = {
  'README.md': '# Ledger\n',
  'docs/options.md': `# Options\n\n- --total\n${gap}Amounts are in cents.\n`,
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(Ledger C CXX)
enable_testing()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY \${CMAKE_BINARY_DIR}/bin)
include_directories(include)
add_library(sums src/sums.c src/words.c)
add_library(dates src/dates.c)
add_library(rate MODULE plugins/rate.c)
add_executable(tally tools/tally.c)
target_link_libraries(tally sums)
add_executable(calendar tools/calendar.c)
target_link_libraries(calendar dates)
add_executable(seed tools/seed.c)
add_executable(tabulate tools/tabulate.c)
add_subdirectory(tests)
configure_file(lit/lit.site.cfg.py.in lit/lit.site.cfg.py @ONLY)
`,
  'include/ledger.h': `#ifdef __cplusplus
extern "C" {
#endif
int add(int a, int b);
int first(const int *values);
const char *complaint(void);
int days(int weeks);
#ifdef __cplusplus
}
#endif
`,
  'src/sums.c': `#include "ledger.h"
int add(int a, int b) {
  return a + b;
}

int first(const int *values) {
  if (!values) return 0;
  return values[0];
}
`,
  'src/words.c': '#include "ledger.h"\nconst char *complaint(void) {\n  return "the amount is not a number";\n}\n',
  'src/dates.c': '#include "ledger.h"\nint days(int weeks) {\n  return weeks * 7;\n}\n',
  'plugins/rate.c': 'int rate(void) { return 5; }\n',
  'tools/tally.c': `#include <stdio.h>
#include "ledger.h"
int main(void) {
  int total = 0, amount;
  while (scanf("%d", &amount) == 1) total = add(total, amount);
  if (!feof(stdin)) printf("error: %s\\n", complaint());
  printf("total %d\\n", total);
}
`,
  'tools/calendar.c': '#include <stdio.h>\n#include "ledger.h"\nint main(void) { printf("days %d\\n", days(2)); }\n',
  'tools/seed.c': '#include <stdio.h>\nint main(void) { fputs("4", fopen("seeded", "w")); }\n',
  'tools/tabulate.c': '#include <stdio.h>\nint main(void) { puts("9"); }\n',

  'tests/CMakeLists.txt': `find_package(GTest REQUIRED)
find_package(Catch2 REQUIRED)
find_package(doctest REQUIRED)
include(GoogleTest)
include(Catch)

foreach(name weeks seeded table data report)
  add_executable(\${name}_test \${name}_test.c)
endforeach()
target_link_libraries(weeks_test dates)
add_test(NAME weeks COMMAND weeks_test)
set_tests_properties(weeks PROPERTIES ENVIRONMENT WEEKS=3)

add_test(NAME seeding COMMAND seed)
set_tests_properties(seeding PROPERTIES FIXTURES_SETUP seeds)
add_test(NAME seeded COMMAND seeded_test)
set_tests_properties(seeded PROPERTIES FIXTURES_REQUIRED seeds)

add_test(NAME data COMMAND data_test \${CMAKE_CURRENT_SOURCE_DIR}/data/seven.txt)
add_test(NAME report_test COMMAND sh \${CMAKE_CURRENT_SOURCE_DIR}/compare.sh $<TARGET_FILE:report_test>)
target_link_libraries(report_test sums dates)
add_subdirectory(tables)

add_executable(plugin_test plugin_test.c)
target_link_libraries(plugin_test \${CMAKE_DL_LIBS})
add_test(NAME plugin COMMAND plugin_test)

add_library(helpers helpers.c)
add_executable(tool_test tool_test.c)
target_link_libraries(tool_test helpers)
add_test(NAME tool COMMAND tool_test)

add_executable(unit unit_test.cpp)
target_link_libraries(unit sums GTest::gtest_main)
gtest_discover_tests(unit TEST_PREFIX unit.)

add_executable(catch_unit catch_test.cpp)
target_link_libraries(catch_unit dates Catch2::Catch2WithMain)
catch_discover_tests(catch_unit)

add_executable(doc_unit doc_test.cpp doc_main.cpp)
target_link_libraries(doc_unit sums doctest::doctest)
add_test(NAME doc_unit COMMAND doc_unit)
`,
  'tests/tables/CMakeLists.txt': `add_custom_command(OUTPUT table COMMAND tabulate > table DEPENDS tabulate)
add_custom_target(tables ALL DEPENDS table)
add_test(NAME table COMMAND table_test)
`,
  'tests/weeks_test.c': `#include <assert.h>
#include <stdlib.h>
#include "ledger.h"

static void none(void) {
  assert(days(0) == 0);
}

static void some(void) {
  assert(days(atoi(getenv("WEEKS"))) == 21);
}

int main(void) {
  none();
  some();
}
`,
  'tests/seeded_test.c': '#include <stdio.h>\nint main(void) { return fgetc(fopen("seeded", "r")) != \'4\'; }\n',
  'tests/table_test.c': '#include <stdio.h>\nint main(void) { return fgetc(fopen("table", "r")) != \'9\'; }\n',
  'tests/data_test.c':
    '#include <stdio.h>\nint main(int n, char **args) { return fgetc(fopen(args[1], "r")) != \'7\'; }\n',
  'tests/data/seven.txt': '7\n',
  'tests/report_test.c': `#include <stdio.h>
#include "ledger.h"
int main(void) {
  printf("sum: %d\\n", add(20, 22));
  printf("days: %d\\n", days(5));
}
`,
  'tests/report_test.expected': 'sum: 42\ndays: 35\n',
  'tests/compare.sh': '"$1" > report.out\ndiff -u "$(dirname "$0")/$(basename "$1").expected" report.out\n',
  'tests/plugin_test.c': `#include <dlfcn.h>
int main(void) { return ((int (*)(void))dlsym(dlopen("../librate.so", RTLD_NOW), "rate"))() != 5; }
`,
  'tests/helpers.c': '#include <stdlib.h>\nint run(const char *command) { return system(command); }\n',
  'tests/tool_test.c':
    'int run(const char *);\nint main(void) { return run("../bin/cal*r | grep -q \'days 14\'") != 0; }\n',
  'tests/unit_test.cpp': `#include <gtest/gtest.h>
#include "ledger.h"

static int two() { return 2; }

TEST(Sums, Adds) {
  EXPECT_EQ(add(two(), 3), 5);
}
${gap}TEST(Sums, TakesNothing) {
  EXPECT_EQ(first(nullptr), 0);
}
${gap}class Sizes : public testing::TestWithParam<int> {};
TEST_P(Sizes, Grow) {
  EXPECT_GT(GetParam() + 1, GetParam());
}
INSTANTIATE_TEST_SUITE_P(Small, Sizes, testing::Values(1));
`,
  'tests/catch_test.cpp': `#include <catch2/catch.hpp>
#include "ledger.h"

TEST_CASE("A week, once", "[dates]") {
  REQUIRE(days(1) == 7);
}
${gap}TEST_CASE("No week") {
  REQUIRE(days(0) == 0);
}
`,
  'tests/doc_main.cpp': '#define DOCTEST_CONFIG_IMPLEMENT_WITH_MAIN\n#include <doctest/doctest.h>\n',
  'tests/doc_test.cpp': `#include <doctest/doctest.h>
#include "ledger.h"

TEST_CASE("adds debts") {
  CHECK(add(-1, -2) == -3);
}
${gap}TEST_CASE("takes the first") {
  int values[] = {8};
  CHECK(first(values) == 8);
}
`,
  'tests/test_fees.py': `def fee(amount):
    return amount // 10
${gap}def test_small():
    assert fee(5) == 0
${gap}class TestLarge:
    def test_round(self):
        assert fee(100) == 10
`,

  'lit/lit.site.cfg.py.in': `config.tools = "@CMAKE_BINARY_DIR@/bin"
config.test_exec_root = "@CMAKE_BINARY_DIR@/lit"
lit_config.load_config(config, "@CMAKE_SOURCE_DIR@/lit/lit.cfg.py")
`,
  'lit/lit.cfg.py': `import os
import lit.formats
config.name = "Ledger"
config.test_format = lit.formats.ShTest(True)
config.suffixes = [".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.dirname(__file__)
config.environment["PATH"] = config.tools + os.pathsep + os.environ["PATH"]
config.substitutions.append(("%calendar", os.path.join(config.tools, "calendar")))
`,
  'lit/sums/lit.local.cfg': 'config.substitutions.append(("%sum", "tally"))\n',
  'lit/sums/total.test': `# RUN: %sum < %S/Inputs/amounts.txt \\
# RUN:   | FileCheck %s
# The amounts are in cents.
# CHECK: total 6
`,
  'lit/sums/Inputs/amounts.txt': '1 2 3\n',
  'lit/words.test': '# RUN: echo x | tally | FileCheck %s\n# CHECK: error: the amount is not a number\n',
  'lit/dates/days.test': '# RUN: %calendar | FileCheck %s\n# CHECK: days 14\n',
  'lit/dates/later.test': '# XFAIL: *\n# RUN: %calendar | FileCheck %s\n# CHECK: months\n',
  'lit/options.test': '# RUN: FileCheck %s < %S/../docs/options.md\n# CHECK: --total\n',
};

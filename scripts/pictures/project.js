// A small project for a shop's till, with its history and four pull requests. An edit is a text or [before, after].

const START = {
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(till CXX)
include_directories(include)
enable_testing()
add_subdirectory(money)
add_subdirectory(tax)
add_subdirectory(receipt)
add_subdirectory(app)
add_subdirectory(tests)
`,
  'README.md': '# Till\n',
  'include/money.h': `#pragma once
#include <string>
namespace till {
std::string formatPrice(int cents);
int roundToNickel(int cents);
}
`,
  'include/tax.h': '#pragma once\nnamespace till {\nint salesTax(int cents);\n}\n',
  'include/receipt.h': '#pragma once\n#include <string>\nnamespace till {\nstd::string totalLine(int cents);\n}\n',
  'money/CMakeLists.txt': 'add_library(money format.cpp round.cpp)\n',
  'money/format.cpp': `#include "money.h"
#include <cstdio>

std::string till::formatPrice(int cents) {
  char text[32];
  std::snprintf(text, sizeof text, "%d.%02d", cents / 100, cents % 100);
  return text;
}
`,
  'money/round.cpp': '#include "money.h"\n\nint till::roundToNickel(int cents) {\n  return (cents + 2) / 5 * 5;\n}\n',
  'tax/CMakeLists.txt': 'add_library(tax tax.cpp)\n',
  'tax/tax.cpp': '#include "tax.h"\n\nint till::salesTax(int cents) { return cents * 8 / 100; }\n',
  'receipt/CMakeLists.txt': 'add_library(receipt receipt.cpp)\ntarget_link_libraries(receipt PRIVATE money)\n',
  'receipt/receipt.cpp': `#include "receipt.h"
#include "money.h"

std::string till::totalLine(int cents) {
  return "Total " + formatPrice(roundToNickel(cents));
}
`,
  'app/CMakeLists.txt': 'add_executable(till main.cpp)\ntarget_link_libraries(till PRIVATE receipt)\n',
  'app/main.cpp': '#include "receipt.h"\n#include <iostream>\n\nint main() { std::cout << till::totalLine(1205); }\n',
  'tests/CMakeLists.txt': `find_package(GTest REQUIRED)
include(GoogleTest)
add_executable(money_test money_test.cpp)
target_link_libraries(money_test PRIVATE money GTest::gtest_main)
gtest_discover_tests(money_test)
`,
  'tests/money_test.cpp': `#include "money.h"
#include <gtest/gtest.h>

TEST(FormatPrice, PadsTheCents) {
  EXPECT_EQ(till::formatPrice(1205), "12.05");
}

TEST(RoundToNickel, RoundsUp) {
  EXPECT_EQ(till::roundToNickel(13), 15);
}
`,
};

const EARLIER = [
  ['Start the till', START],
  ['Raise the sales tax to 9%', { 'tax/tax.cpp': ['* 8', '* 9'] }],
  ['Describe the project', { 'README.md': '# Till\n\nIt adds up prices.\n' }],
];

/** Each has the commits of the base branch, oldest first, and the edits of the pull request. */
export const SCENES = {
  experiment: {
    hasExperiment: true,
    base: EARLIER,
    change: {
      'money/format.cpp': ['text[32]', 'text[24]'],
      'money/round.cpp': ['+ 2', '+ 1'],
      'tax/tax.cpp': ['cents * 9 / 100', '(cents * 9 + 50) / 100'],
    },
  },
  'failing-test': {
    base: EARLIER,
    change: { 'money/format.cpp': ['%d.%02d', '%d.%d'] },
  },
  'broken-base': {
    base: [
      ...EARLIER,
      [
        'Rename roundToNickel to roundCash',
        {
          'include/money.h': ['roundToNickel', 'roundCash'],
          'money/round.cpp': ['roundToNickel', 'roundCash'],
          'tests/money_test.cpp': ['roundToNickel', 'roundCash'],
        },
      ],
      ['End the output with a new line', { 'app/main.cpp': ['(1205);', "(1205) << '\\n';"] }],
    ],
    change: { 'tax/tax.cpp': ['cents * 9 / 100', '(cents * 9 + 50) / 100'] },
  },
  'missing-library': {
    base: EARLIER,
    change: {
      'receipt/receipt.cpp': `#include "receipt.h"
#include "money.h"
#include "tax.h"

std::string till::totalLine(int cents) {
  cents += salesTax(cents);
  return "Total " + formatPrice(roundToNickel(cents));
}
`,
    },
  },
};

// A small project that needs no runtime library, so that it also links for Windows.
export const MILL = {
  'README.md': '# Mill\n',
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(Mill CXX)
option(MILL_FAST "Turn faster" ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY \${CMAKE_BINARY_DIR}/bin)
include_directories(include \${CMAKE_BINARY_DIR}/generated)
add_subdirectory(grain)
add_subdirectory(wheel)
add_subdirectory(sail)
add_subdirectory(app)
`,
  'include/grain.h': `#pragma once
namespace mill {
int weigh(int sacks);
class Sack {
public:
  Sack(int size);
  virtual int size() const;
  int size_;
};
}
`,
  'include/wheel.h': '#pragma once\nnamespace mill {\nint turn(int times);\n}\n',
  'include/sail.h': '#pragma once\nnamespace mill {\nint furl();\n}\n',
  'grain/CMakeLists.txt': `add_library(grain
  sack.cpp
  weigh.cpp
)
add_library(Mill::Grain ALIAS grain)
`,
  'grain/weigh.cpp': `#include "grain.h"
namespace mill {
static int tare() { return 1; }

int weigh(int sacks) { return sacks * 25 + tare(); }
}
`,
  'grain/sack.cpp':
    '#include "grain.h"\nusing namespace mill;\nSack::Sack(int size) : size_{size} {}\nint Sack::size() const { return size_; }\n',
  'wheel/CMakeLists.txt': `add_library(axle axle.cpp)
add_library(wheel wheel.cpp)
target_link_libraries(wheel PRIVATE
  axle
  Mill::Grain
)
`,
  'wheel/axle.cpp': 'namespace mill {\nint grease() { return 2; }\n}\n',
  'wheel/wheel.cpp':
    '#include "grain.h"\n#include "wheel.h"\nnamespace mill {\nint grease();\nint turn(int times) { return weigh(times) + grease(); }\n}\n',
  'sail/CMakeLists.txt': `set(TABLE \${CMAKE_BINARY_DIR}/generated/winds.inc)
add_custom_command(OUTPUT \${TABLE}
  COMMAND \${CMAKE_COMMAND} -E copy \${CMAKE_CURRENT_SOURCE_DIR}/winds.txt \${TABLE}
  DEPENDS winds.txt)
add_custom_target(winds DEPENDS \${TABLE})
add_library(sail sail.cpp)
add_dependencies(sail winds)
`,
  'sail/winds.txt': '4\n',
  'sail/sail.cpp': '#include "sail.h"\nint mill::furl() {\n  return\n#include "winds.inc"\n  ;\n}\n',
  'app/CMakeLists.txt': 'add_executable(miller main.cpp)\ntarget_link_libraries(miller PRIVATE wheel)\n',
  'app/main.cpp': '#include "wheel.h"\nextern "C" int start() {\n  return mill::turn(3);\n}\n',
};

export const append = (file, text) => ({ [file]: `${MILL[file]}${text}\n` });
export const DROP_GRAIN = { 'wheel/CMakeLists.txt': ['  Mill::Grain\n', ''] };
export const EDIT_DOCS = { 'README.md': '# The mill\n' };
export const EDIT_SAIL = { 'sail/sail.cpp': ['  return\n', '  return 1 +\n'] };
export const CALL_FURL = {
  'app/main.cpp':
    '#include "sail.h"\n#include "wheel.h"\nextern "C" int start() {\n  return mill::turn(3) + mill::furl();\n}\n',
};

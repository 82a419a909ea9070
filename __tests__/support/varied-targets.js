const names = [
  'a',
  'b',
  'c',
  'd',
  'e',
  'f',
  'g',
  'h',
  'obj',
  'obj2',
  'main',
  'extra/one',
  'extra/deep/two',
  'sub/s',
  'sub/t',
];

/** A project that uses much of the language to declare its targets. */
export const VARIED_TARGETS = {
  ...Object.fromEntries(names.map((name) => [`${name}.cpp`, '\n'])),
  'cmake/Helpers.cmake': `include_guard(GLOBAL)
FUNCTION(component)
  cmake_parse_arguments(PARSE_ARGV 0 ARG "SHARED" "NAME" "SRCS;DEPS;HIDDEN")
  if(ARG_SHARED)
    set(kind SHARED)
  endif()
  string(TOUPPER \${ARG_NAME} upper)
  add_library(lib_\${ARG_NAME} \${kind} \${ARG_SRCS})
  add_library(T::\${upper} ALIAS lib_\${ARG_NAME})
  target_link_libraries(lib_\${ARG_NAME} PUBLIC \${ARG_DEPS} PRIVATE \${ARG_HIDDEN})
  set_property(GLOBAL APPEND PROPERTY ALL_COMPONENTS lib_\${ARG_NAME})
  set(last lib_\${ARG_NAME} PARENT_SCOPE)
ENDFUNCTION()
macro(program name)
  add_executable(\${name} \${PROJECT_SOURCE_DIR}/main.cpp)
  target_link_libraries(\${name} PRIVATE \${ARGN})
endmacro()
`,
  'CMakeLists.txt': `cmake_minimum_required(VERSION 3.20)
project(Varied VERSION 2.5 LANGUAGES CXX)
list(APPEND CMAKE_MODULE_PATH "\${CMAKE_CURRENT_LIST_DIR}/cmake")
include(Helpers)
include(Helpers)
option(WITH_G "" OFF)
#[[ add_library(ghost a.cpp) ]]
foreach(name IN ITEMS a b c skipped g h)
  if(name MATCHES "^sk(ip+)ed$" AND CMAKE_MATCH_1 STREQUAL "ipp")
    continue()
  endif()
  component(NAME \${name} SRCS \${name}.cpp)
endforeach()
component(NAME d SRCS d.cpp DEPS T::A HIDDEN T::B)
component(NAME e SHARED SRCS e.cpp DEPS T::C HIDDEN T::D)
add_library(obj OBJECT obj.cpp)
target_link_libraries(obj PRIVATE T::H)
add_library(obj2 OBJECT obj2.cpp)
add_library(face INTERFACE)
target_link_libraries(face INTERFACE $<$<BOOL:\${WITH_G}>:lib_g> "$<$<PLATFORM_ID:Linux>:lib_a;lib_b>" $<INSTALL_INTERFACE:lib_c>)
file(GLOB_RECURSE extras RELATIVE \${CMAKE_CURRENT_SOURCE_DIR} extra/*.cpp)
list(FILTER extras EXCLUDE REGEX "nothing")
add_library(f STATIC f.cpp \${extras} $<TARGET_OBJECTS:obj2>)
set_target_properties(f PROPERTIES OUTPUT_NAME renamed)
math(EXPR minor "(\${PROJECT_VERSION_MINOR} + 1) * 2")
if(minor EQUAL 12 AND NOT (WIN32 OR PROJECT_VERSION VERSION_LESS 2.4))
  target_link_libraries(f $<IF:$<TARGET_EXISTS:ghost>,lib_h,\${last}>)
endif()
program(uses_static T::D)
program(uses_shared T::E)
program(uses_objects obj face)
program(uses_f f)
add_subdirectory(sub)
`,
  'sub/CMakeLists.txt': `get_property(all GLOBAL PROPERTY ALL_COMPONENTS)
list(REMOVE_ITEM all lib_e lib_d)
list(SUBLIST all 1 2 some)
list(TRANSFORM some REPLACE "lib_(.)" "\\\\1")
list(TRANSFORM some PREPEND lib_)
get_filename_component(stem /x/s.tar.gz NAME_WE)
add_library(inner \${stem}.cpp)
target_sources(inner PRIVATE [=[t.cpp]=])
target_link_libraries(inner INTERFACE \${some})
program(uses_inner inner)
`,
};

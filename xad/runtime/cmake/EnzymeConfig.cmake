# Answers find_package(Enzyme) in a project that is built with xad-cc and xad-c++.
# Those need no plugin, so the targets that would load it add nothing.

foreach(_xad_target ClangEnzymeFlags LLDEnzymeFlags LLDEnzymeLooseTypeFlags LLDEnzymePrintFlags
        LLDEnzymePrintTypeFlags LLDEnzymeNoStrictAliasingFlags LLDEnzymeAssumeUnknownNoFree)
  if(NOT TARGET ${_xad_target})
    add_library(${_xad_target} INTERFACE IMPORTED)
  endif()
endforeach()

# Some projects write the flag themselves, with $<TARGET_FILE:ClangEnzyme-18>. xad drops such a
# flag by the name of the file, which need not exist.
foreach(_xad_version RANGE 14 22)
  foreach(_xad_tool Clang LLVM LLD Flang)
    set(_xad_target ${_xad_tool}Enzyme-${_xad_version})
    if(NOT TARGET ${_xad_target})
      add_library(${_xad_target} MODULE IMPORTED)
      set_target_properties(${_xad_target} PROPERTIES
                            IMPORTED_LOCATION "${CMAKE_CURRENT_LIST_DIR}/${_xad_target}.so")
    endif()
  endforeach()
endforeach()

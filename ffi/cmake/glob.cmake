# file(GLOB) reads a folder's name as a pattern too, so it would find nothing under "dwell [1]".
function(dwell_escape_glob escaped path)
  string(REGEX REPLACE "[][*?]" "[\\0]" path "${path}")
  set(${escaped} "${path}" PARENT_SCOPE)
endfunction()

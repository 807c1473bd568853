# Defines WebP::Animation. Not every system's libwebp comes with a CMake package.
find_path(WEBP_INCLUDE_DIR webp/demux.h REQUIRED)
add_library(WebP::Animation INTERFACE IMPORTED)
target_include_directories(WebP::Animation INTERFACE "${WEBP_INCLUDE_DIR}")
# In the order that static libraries need.
foreach(part webpdemux webpmux webp)
    find_library(WEBP_${part}_LIBRARY NAMES ${part} lib${part} REQUIRED)
    target_link_libraries(WebP::Animation INTERFACE "${WEBP_${part}_LIBRARY}")
endforeach()
# A library of its own since version 1.3.
find_library(WEBP_sharpyuv_LIBRARY NAMES sharpyuv libsharpyuv)
if(WEBP_sharpyuv_LIBRARY)
    target_link_libraries(WebP::Animation INTERFACE "${WEBP_sharpyuv_LIBRARY}")
endif()
